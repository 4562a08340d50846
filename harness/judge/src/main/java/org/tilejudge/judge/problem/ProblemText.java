package org.tilejudge.judge.problem;

import static org.tilejudge.judge.internal.StableCalls.asPromised;

import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Optional;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.function.Predicate;
import org.tilejudge.formats.Layout;
import org.tilejudge.judge.BadInputException;
import org.tilejudge.judge.Problem;
import org.tilejudge.judge.Question;
import org.tilejudge.judge.TestCase;
import org.tilejudge.judge.check.Checker;
import org.tilejudge.judge.codec.LimitKeys;
import org.tilejudge.judge.run.RunKeys;
import org.tilejudge.message.Message;
import org.tilejudge.support.Texts;
import org.tilejudge.support.YamlWriter;

/** Writes what {@link Problems#read} reads. */
public final class ProblemText {
    private ProblemText() {}

    /** Returns a problem's {@code problem.yaml}. A checker's sources are not part of that. */
    public static String yaml(Problem problem) {
        Map<String, Object> keys = new LinkedHashMap<>(Map.of("title", problem.title()));
        problem.question().boardFormat().ifPresent(format -> {
            keys.put("goal", Layout.compact(format.goal()));
            keys.put("input", Texts.word(format.layout()));
            keys.put("output", Texts.word(format.notation()));
            keys.put("unreachable", format.unreachable());
        });
        if (problem.question() instanceof Question.Puzzles puzzles) {
            keys.put("boards", Texts.word(puzzles.boards()));
            Optional.ofNullable(puzzles.mostMoves()).ifPresent(most -> keys.put("most-moves", most));
        }
        keys.put("wants", wants(problem.question()));
        keys.put("limits", LimitKeys.write(problem.limits()));
        Optional.ofNullable(problem.run()).ifPresent(run -> keys.put(RunKeys.KEY, RunKeys.value(run)));
        Map<String, Object> weights = byTest(problem, test -> test.weight() != 1, TestCase::weight);
        if (!weights.isEmpty()) {
            keys.put("weights", weights);
        }
        return YamlWriter.write(keys);
    }

    /** Returns the files of a puzzle problem's folder, by their paths there. */
    public static SortedMap<String, String> files(Problem problem) {
        SortedMap<String, String> files = new TreeMap<>(Map.of(ProblemFile.NAME, yaml(problem)));
        for (TestCase test : problem.tests()) {
            files.put("tests/" + test.name() + ".in", test.input());
            files.put("tests/" + test.name() + ".ans", answer(problem, test));
        }
        Map<String, Object> records =
                byTest(problem, test -> !test.referenceMoves().isEmpty(), TestCase::referenceMoves);
        if (!records.isEmpty()) {
            files.put(
                    ProblemFile.RECORDS,
                    YamlWriter.write(
                            "Generated: each reference's moves, summed over a test's boards.",
                            Map.of("moves", records)));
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
        if (!question.hasListedTests()) {
            throw BadInputException.of(Message.of("judge.problem.heuristic-has-no-folder"));
        }
        return question instanceof Question.Tokens ? "tokens" : "checker";
    }

    private static Map<String, Object> byTest(
            Problem problem, Predicate<TestCase> listed, Function<TestCase, Object> value) {
        Map<String, Object> values = new LinkedHashMap<>();
        problem.tests().stream().filter(listed).forEach(test -> values.put(test.name(), value.apply(test)));
        return values;
    }
}
