package org.tilejudge.hints;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.joining;

import com.sun.source.tree.MethodTree;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.tilejudge.api.Board;
import org.tilejudge.formats.Puzzle;
import org.tilejudge.judge.Job;
import org.tilejudge.judge.Limits;
import org.tilejudge.judge.Problem;
import org.tilejudge.judge.Question;
import org.tilejudge.judge.Submission;
import org.tilejudge.judge.TestCase;
import org.tilejudge.judge.TestResult;
import org.tilejudge.judge.driver.SolutionDriver;
import org.tilejudge.message.Message;
import org.tilejudge.support.BundledFiles;
import org.tilejudge.support.Texts;

/**
 * Detects an inadmissible heuristic: the paths are valid but long, and the submission's heuristic, called in the
 * sandbox, is above the true distance. A* can miss a shortest path only if that is so somewhere along it, so each long
 * answer must show such a board.
 */
final class Overestimate implements BugDetector {
    private static final String CALLER = "JudgeEstimates";
    private static final Pattern NAME =
            Pattern.compile("(?i)(get|calc|calculate|compute)?_?(h|hn|hcost|hscore|hvalue|f|eval\\w*|guess)"
                    + "|.*(estimat|heuristic|manhat|misplaced|hamming).*");
    private static final Set<String> NUMBERS = Set.of("int", "long", "double", "Integer");
    private static final Set<String> BOARDS = Set.of("Board", "String", "int[]", "int[][]", "byte[]", "char[]");
    private static final Pattern ESTIMATES = Pattern.compile("(?m)^estimates (\\d{1,2})((?: -?\\d{1,9})+)$");
    private static final int MOST_METHODS = 4;

    private record Excess(Puzzle puzzle, int estimate, int distance) {}

    @Override
    public List<Hint> explain(Evidence evidence) {
        if (!evidence.failures().stream().allMatch(seen -> seen.excess() > 0)) {
            return List.of();
        }
        List<ProbeResult> failures = evidence.failures().stream().limit(ENOUGH).toList();
        List<ReachableCode.Node<MethodTree>> methods = heuristics(evidence.code());
        List<TestResult> runs = methods.isEmpty()
                ? List.of()
                : evidence.judge(caller(evidence, methods, failures)).tests();
        for (int method = 0; method < methods.size() && !runs.isEmpty(); method++) {
            List<Excess> found = new ArrayList<>();
            for (int index = 0; index < failures.size(); index++) {
                excess(failures.get(index), readings(runs.get(index), method), evidence)
                        .ifPresent(found::add);
            }
            if (found.size() == failures.size()) {
                ProbeResult example = failures.get(0);
                return List.of(Hint.of(
                                Cause.OVERESTIMATE,
                                Message.of(
                                        "hints.evidence.overestimate",
                                        evidence.name(example),
                                        example.distance() + example.excess(),
                                        example.distance(),
                                        evidence.name(found.get(0).puzzle()),
                                        found.get(0).distance(),
                                        found.get(0).estimate()))
                        .at(methods.get(method).place()));
            }
        }
        return List.of();
    }

    private static List<ReachableCode.Node<MethodTree>> heuristics(ReachableCode code) {
        return code.all(MethodTree.class)
                .filter(node -> NAME.matcher(node.tree().getName()).matches()
                        && node.tree().getBody() != null
                        && NUMBERS.contains(String.valueOf(node.tree().getReturnType()))
                        && Set.of(1, 2).contains(node.tree().getParameters().size())
                        && node.tree().getParameters().stream()
                                .allMatch(parameter -> BOARDS.contains(String.valueOf(parameter.getType()))))
                .limit(MOST_METHODS)
                .toList();
    }

    /** The caller's source says what it reads. Its output is all that matters, so its verdict is never looked at. */
    private static Job caller(
            Evidence evidence, List<ReachableCode.Node<MethodTree>> methods, List<ProbeResult> failures) {
        String names = methods.stream()
                .map(node -> node.owner() + "#" + node.tree().getName())
                .collect(joining(" "));
        List<TestCase> tests = new ArrayList<>();
        for (ProbeResult failure : failures) {
            List<Board> shortestPath = shortestPath(failure);
            Puzzle easy = new Puzzle(
                    shortestPath.get(Math.max(0, shortestPath.size() - 2)),
                    failure.puzzle().goal());
            String boards = Stream.concat(Stream.of(evidence.scope().goal()), shortestPath.stream())
                    .map(Board::toString)
                    .collect(joining(","));
            tests.add(TestCase.of(
                    "probe",
                    String.join(
                            "\n",
                            evidence.entry(),
                            names,
                            boards,
                            evidence.format().writeInput(List.of(easy)))));
        }
        Submission own = evidence.job().submission();
        Map<String, String> sources = SolutionDriver.sourcesOfRun(evidence.job(), evidence.entry());
        sources.put(
                CALLER + ".java",
                Texts.decode(BundledFiles.read("org/tilejudge/hints/" + CALLER + ".java.txt"), UTF_8));
        Limits limits = evidence.job().problem().limits();
        return Job.of(
                new Submission(own.name(), Submission.Origin.LOOSE, sources, own.files(), CALLER),
                Problem.of(
                                "probe",
                                "",
                                new Question.Tokens(List.of()),
                                Limits.DEFAULT
                                        .withTime(limits.time().dividedBy(2).plusMillis(10))
                                        .withMemory(limits.memory()),
                                tests)
                        // The sources may need the imports that come with a driver.
                        .withDriver(evidence.job().problem().driver()));
    }

    /** Returns the boards of a shortest path, from the start to the goal. */
    private static List<Board> shortestPath(ProbeResult failure) {
        List<Board> boards = new ArrayList<>(List.of(failure.puzzle().start()));
        requireNonNull(failure.probe().shortest())
                .forEach(move -> boards.add(boards.get(boards.size() - 1).move(move)));
        return boards;
    }

    /** Returns a method's values for the usual goal and then along the way, once for each way to write the blank. */
    private static List<List<Integer>> readings(TestResult run, int method) {
        return ESTIMATES
                .matcher(run.stdout())
                .results()
                .filter(line -> Integer.parseInt(line.group(1)) == method)
                .map(line -> Arrays.stream(line.group(2).strip().split(" "))
                        .map(Integer::valueOf)
                        .toList())
                .toList();
    }

    /** A reading that is 0 for no goal shows only that we called it wrongly. All the others must agree. */
    private static Optional<Excess> excess(ProbeResult failure, List<List<Integer>> readings, Evidence evidence) {
        List<Board> shortestPath = shortestPath(failure);
        boolean onlyOtherGoals = evidence.failures().stream()
                .noneMatch(seen -> seen.puzzle().goal().equals(evidence.scope().goal()));
        List<Optional<Excess>> nearest = readings.stream()
                .filter(values -> values.size() == shortestPath.size() + 1)
                .filter(values -> values.get(shortestPath.size()) == 0 || (onlyOtherGoals && values.get(0) == 0))
                .map(values -> IntStream.range(0, shortestPath.size())
                        .mapToObj(distance -> new Excess(
                                new Puzzle(
                                        shortestPath.get(shortestPath.size() - 1 - distance),
                                        failure.puzzle().goal()),
                                values.get(shortestPath.size() - distance),
                                distance))
                        .filter(guess -> guess.estimate() > guess.distance())
                        .findFirst())
                .toList();
        return nearest.isEmpty() || nearest.contains(Optional.<Excess>empty()) ? Optional.empty() : nearest.get(0);
    }
}
