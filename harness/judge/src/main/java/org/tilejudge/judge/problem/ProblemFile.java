package org.tilejudge.judge.problem;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import org.tilejudge.formats.Format;
import org.tilejudge.formats.Layout;
import org.tilejudge.formats.Notation;
import org.tilejudge.formats.board.UserBoards;
import org.tilejudge.judge.BadInputException;
import org.tilejudge.judge.Limits;
import org.tilejudge.judge.Problem;
import org.tilejudge.judge.ProvidedCode;
import org.tilejudge.judge.Question;
import org.tilejudge.judge.TestCase;
import org.tilejudge.judge.codec.LimitKeys;
import org.tilejudge.judge.driver.SolutionDriver;
import org.tilejudge.judge.library.Libraries;
import org.tilejudge.judge.run.DescribedProblem;
import org.tilejudge.judge.run.RunKeys;
import org.tilejudge.judge.submission.Submissions;
import org.tilejudge.message.Message;
import org.tilejudge.puzzle.ShortestPaths;
import org.tilejudge.support.Texts;
import org.tilejudge.support.Yaml;

/** Reads our own {@code problem.yaml}, and the files beside it. */
final class ProblemFile {
    static final String NAME = "problem.yaml";
    static final String DRIVER = SolutionDriver.FILE;

    static final String RECORDS = "references.yaml";

    private enum WantsValue {
        ANY,
        SHORTEST,
        RATIO,
        TOKENS,
        CHECKER
    }

    private ProblemFile() {}

    static Problem read(String id, ProblemFolder folder) {
        Yaml yaml = parse(folder, NAME);
        Question question = question(yaml, folder);
        List<TestCase> tests = TestFiles.read(folder.below("tests"), question);
        Problem problem = problem(id, yaml, question, annotated(tests, yaml, folder));
        return problem.withRun(yaml.find(RunKeys.KEY)
                        .map(run -> RunKeys.read(
                                run,
                                typed -> Path.of(folder.place(typed)),
                                mode -> DescribedProblem.fitting(
                                        mode,
                                        problem,
                                        DescribedProblem.sharedGoal(problem).orElse(null))))
                        .orElse(null))
                .withDriver(folder.names().contains(DRIVER) ? folder.text(DRIVER) : "")
                .providing(ProvidedCode.of(Libraries.listed(yaml, Path.of(folder.place("")), jar -> {})));
    }

    static Yaml parse(ProblemFolder folder, String name) {
        return Yaml.parse(
                folder.place(name),
                folder.text(name),
                "title",
                "goal",
                "input",
                "boards",
                "output",
                "unreachable",
                "wants",
                "most-moves",
                "limits",
                "weights",
                RunKeys.KEY,
                Libraries.KEY);
    }

    static Problem problem(String id, Yaml yaml, Question question, List<TestCase> tests) {
        Limits limits = yaml.find("limits")
                .map(own -> LimitKeys.read(own, Limits.DEFAULT))
                .orElse(Limits.DEFAULT);
        return Problem.of(id, yaml.get("title").as(String::strip), question, limits, tests);
    }

    static Question question(Yaml yaml, ProblemFolder folder) {
        WantsValue wants = yaml.get("wants").choice(WantsValue.values());
        if (wants == WantsValue.TOKENS) {
            yaml.only("title", "wants", "limits", "weights", RunKeys.KEY, Libraries.KEY);
            return new Question.Tokens(List.of());
        }
        if (wants == WantsValue.CHECKER) {
            yaml.only(
                    "title",
                    "wants",
                    "limits",
                    "weights",
                    RunKeys.KEY,
                    Libraries.KEY,
                    "goal",
                    "input",
                    "output",
                    "unreachable");
            return new Question.Checked(
                    Submissions.read(Path.of(folder.place("checker"))),
                    yaml.find("goal").isPresent() ? format(yaml) : null);
        }
        Format format = format(yaml);
        if (format.notation() == Notation.LENGTH && wants != WantsValue.SHORTEST) {
            throw yaml.get("wants").fault(Message.of("problem.length-needs-shortest"));
        }
        return new Question.Puzzles(
                format,
                yaml.get("boards").choice(Problem.Boards.values()),
                Problem.Wants.valueOf(wants.name()),
                yaml.find("most-moves").map(most -> most.as(Texts::integer)).orElse(null));
    }

    private static Format format(Yaml yaml) {
        return new Format(
                yaml.get("input").choice(Layout.values()),
                yaml.get("output").choice(Notation.values()),
                yaml.get("unreachable").as(ProblemFile::unreachable),
                yaml.get("goal").as(text -> ShortestPaths.knownNearby(UserBoards.parse(text))));
    }

    private static String unreachable(String line) {
        if (line.isBlank() || line.strip().lines().count() > 1) {
            throw BadInputException.of(Message.of("problem.unreachable-line"));
        }
        return line.strip();
    }

    static List<TestCase> annotated(List<TestCase> tests, Yaml yaml, ProblemFolder folder) {
        String[] names = tests.stream().map(TestCase::name).toArray(String[]::new);
        Optional<Yaml> weights = yaml.find("weights").map(all -> all.only(names));
        Optional<Yaml> records = folder.names().contains(RECORDS)
                ? Optional.of(Yaml.parse(folder.place(RECORDS), folder.text(RECORDS), "moves")
                        .get("moves"))
                : Optional.empty();
        List<TestCase> annotated = new ArrayList<>();
        for (TestCase test : tests) {
            Map<String, Integer> moves = new LinkedHashMap<>();
            records.flatMap(all -> all.find(test.name()))
                    .ifPresent(own -> own.entries()
                            .forEach((reference, count) -> moves.put(reference, count.as(Texts::integer))));
            Function<String, TestCase> weighed =
                    weight -> new TestCase(test.name(), test.input(), test.answer(), Texts.decimal(weight), moves);
            annotated.add(weights.flatMap(all -> all.find(test.name()))
                    .map(weight -> weight.as(weighed))
                    .orElseGet(() -> weighed.apply("1")));
        }
        return annotated;
    }
}
