package org.tilejudge.judge.problem;

import static java.util.stream.Collectors.joining;
import static org.tilejudge.judge.internal.StableCalls.asPromised;

import java.util.Map;
import java.util.SortedMap;
import java.util.TreeMap;
import org.tilejudge.formats.Layout;
import org.tilejudge.judge.Problem;
import org.tilejudge.judge.Question;
import org.tilejudge.judge.TestCase;
import org.tilejudge.judge.check.Checker;
import org.tilejudge.judge.codec.LimitKeys;
import org.tilejudge.support.Texts;
import org.tilejudge.support.Yaml;

/** Writes what {@link Problems#read} reads. */
public final class ProblemText {
    private ProblemText() {}

    /** Returns a problem's {@code problem.yaml}. A checker's sources are not part of that. */
    public static String yaml(Problem problem) {
        StringBuilder text = new StringBuilder("schema: 1\ntitle: " + Yaml.quoted(problem.title()) + "\n");
        problem.question()
                .boardFormat()
                .ifPresent(format -> text.append("goal: " + Layout.compact(format.goal()) + "\ninput: "
                        + Texts.word(format.layout()) + "\noutput: " + Texts.word(format.notation()) + "\nunreachable: "
                        + Yaml.quoted(format.unreachable()) + "\n"));
        if (problem.question() instanceof Question.Puzzles puzzles) {
            text.append("boards: " + Texts.word(puzzles.boards()) + "\n");
            text.append(puzzles.mostMoves() == null ? "" : "most-moves: " + puzzles.mostMoves() + "\n");
        }
        text.append("wants: " + wants(problem.question()) + "\n");
        String weights = problem.tests().stream()
                .filter(test -> test.weight() != 1)
                .map(test -> "  " + key(test.name()) + ": " + test.weight() + "\n")
                .collect(joining());
        return text + "limits: " + LimitKeys.write(problem.limits()) + "\n"
                + (weights.isEmpty() ? "" : "weights:\n" + weights);
    }

    /** Returns the files of a puzzle problem's folder, by their paths there. */
    public static SortedMap<String, String> files(Problem problem) {
        SortedMap<String, String> files = new TreeMap<>(Map.of(ProblemFile.NAME, yaml(problem)));
        for (TestCase test : problem.tests()) {
            files.put("tests/" + test.name() + ".in", test.input());
            files.put("tests/" + test.name() + ".ans", answer(problem, test));
        }
        String records = problem.tests().stream()
                .filter(test -> !test.referenceMoves().isEmpty())
                .map(test -> "  " + key(test.name()) + ": "
                        + test.referenceMoves().entrySet().stream()
                                .map(moves -> key(moves.getKey()) + ": " + moves.getValue())
                                .collect(joining(", ", "{", "}\n")))
                .collect(joining());
        if (!records.isEmpty()) {
            files.put(
                    ProblemFile.RECORDS,
                    "# Generated: each reference's moves, summed over a test's boards.\nschema: 1\nmoves:\n" + records);
        }
        if (!problem.driver().isEmpty()) {
            files.put(ProblemFile.DRIVER, problem.driver());
        }
        return files;
    }

    /** Returns a right output. */
    public static String answer(Problem problem, TestCase test) {
        return problem.question() instanceof Question.Puzzles puzzles
                        && test.answer().isEmpty()
                ? asPromised(() -> Checker.shortestAnswers(puzzles.format(), test.input()))
                : test.answer();
    }

    /** Returns the value of the key {@code wants}. */
    public static String wants(Question question) {
        if (question instanceof Question.Puzzles puzzles) {
            return Texts.word(puzzles.wants());
        }
        return question instanceof Question.Tokens ? "tokens" : "checker";
    }

    private static String key(String name) {
        return name.matches("\\w[\\w+-]*") ? name : Yaml.quoted(name);
    }
}
