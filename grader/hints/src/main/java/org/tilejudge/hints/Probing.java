package org.tilejudge.hints;

import static java.util.Comparator.comparingInt;

import com.sun.source.tree.MethodTree;
import java.util.HashMap;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Function;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import org.tilejudge.formats.Layout;
import org.tilejudge.formats.Puzzle;
import org.tilejudge.judge.Job;
import org.tilejudge.judge.Result;
import org.tilejudge.judge.driver.SolutionDriver;
import org.tilejudge.judge.search.Search;
import org.tilejudge.message.Message;

/** All that has been run of one submission, and what came of it. It belongs to one thread. */
final class Probing {

    private static final int MOST_FAILED_TESTS = 3;

    final Job job;
    final Standard standard;
    final ProblemScope scope;
    final ProbeStages stages;
    final Prober prober;

    private final Map<Probe, ProbeResult> seen = new LinkedHashMap<>();
    private final Map<Probe, ProbeResult> controls = new HashMap<>();
    private List<ProbeResult> firstFailures = List.of();
    private @Nullable ReachableCode code;

    Probing(Job job, Standard standard, Function<Job, Result> judge) {
        this.job = job;
        this.standard = standard;
        this.scope = ProblemScope.of(job.problem());
        this.stages = new ProbeStages(job.problem(), scope);
        this.prober = new Prober(job, standard, judge);
    }

    /** Goes on past a failure, since a rare bug may hide a larger one, until most boards fail or a limit is hit. */
    void runStages() {
        for (Supplier<List<Probe>> stage : stages.inOrder(() -> firstFailures.isEmpty())) {
            if (prober.canRun() && !failsMostly()) {
                run(stage.get());
                firstFailures = !firstFailures.isEmpty()
                        ? firstFailures
                        : failures().stream()
                                .filter(failure -> failure.distance() > 0)
                                .toList();
            }
        }
        // A submission that slows down gradually can spend the budget on boards that it passes, short of its limit.
        if (prober.ranOut() && firstFailures.isEmpty() && scope.hasTable()) {
            stages.farthestBoards(1).forEach(this::runBeyondBudget);
        }
        // One that is slow on far boards may also lack a parity test.
        if (scope.hasTable() && !failsMostly() && seen.keySet().stream().allMatch(Probe::isReachable)) {
            stages.unreachable().stream().limit(1).forEach(this::runBeyondBudget);
        }
    }

    /** Tries the boards of tests that have failed in a way in which no probe has. */
    void repeat(List<FailedTest> tests) {
        boolean solvesAny = results().stream().anyMatch(result -> !result.failed());
        tests.stream()
                .filter(test -> solvesAny && !isRepeated(test))
                .limit(MOST_FAILED_TESTS)
                .forEach(test -> {
                    for (Iterator<Probe> suspects = test.suspects().iterator();
                            suspects.hasNext() && !isRepeated(test); ) {
                        runBeyondBudget(suspects.next());
                    }
                });
    }

    /** Runs those of the probes that are new, as far as the budget goes. */
    void run(List<Probe> probes) {
        run(probes, seen);
    }

    /** Gives a probe the whole time limit, unless it has been run. Tells whether it fails. */
    boolean runBeyondBudget(Probe probe) {
        if (!seen.containsKey(probe)) {
            prober.runBeyondBudget(probe).forEach(probed -> seen.put(probe, probed));
        }
        return seen.containsKey(probe) && seen.get(probe).failed();
    }

    /** Runs boards that the problem may never ask. Their answers can tell causes apart, but are no failures. */
    List<ProbeResult> control(List<Probe> probes) {
        run(probes, controls);
        return probes.stream().map(controls::get).filter(Objects::nonNull).toList();
    }

    /** Returns all probe results, nearest first. */
    List<ProbeResult> results() {
        return seen.values().stream()
                .sorted(comparingInt(ProbeResult::distance))
                .toList();
    }

    List<ProbeResult> failures() {
        return results().stream().filter(ProbeResult::failed).toList();
    }

    /** Returns those of the first stage in which more than a solved board failed. */
    List<ProbeResult> firstFailures() {
        return firstFailures;
    }

    boolean failsMostly() {
        return 2 * failures().size() > seen.size();
    }

    ReachableCode code() {
        if (code == null) {
            code = ReachableCode.of(SolutionDriver.sourcesOfRun(job, prober.entry()), prober.entry());
        }
        return code;
    }

    /** Names a board, with its goal if that isn't the usual one. */
    String name(Puzzle puzzle) {
        return Layout.compact(puzzle.start())
                + (puzzle.goal().equals(job.problem().format().goal()) ? "" : " -> " + Layout.compact(puzzle.goal()));
    }

    /** Returns a sentence that names a failure's board and verdict. */
    Message ending(ProbeResult failure) {
        return failure.probe().isReachable()
                ? Message.of(
                        "hints.evidence.ending",
                        name(failure.puzzle()),
                        failure.distance(),
                        failure.test().verdict())
                : Message.of(
                        "hints.evidence.ending-unreachable",
                        name(failure.puzzle()),
                        failure.test().verdict());
    }

    /** Returns a line with its text, unless it is none of the submission's. */
    Hint.@Nullable Place line(Search.@Nullable Place place) {
        String source = place == null ? null : job.submission().sources().get(place.file());
        return place == null || source == null || place.line() < 1
                ? null
                : Hint.Place.of(place.file(), place.line(), source.lines().toList());
    }

    /** Returns the head of the method that a line is in, or the line itself if it holds a lambda. */
    Hint.@Nullable Place method(Search.@Nullable Place place) {
        Hint.Place line = line(place);
        return line == null || line.code().contains("->")
                ? line
                : code().all(MethodTree.class)
                        .filter(method -> method.covers(line.file(), line.line()))
                        .map(ReachableCode.Node::place)
                        .max(comparingInt(Hint.Place::line))
                        .orElse(line);
    }

    private boolean isRepeated(FailedTest test) {
        return failures().stream().anyMatch(failure -> Symptom.of(failure).fits(test));
    }

    private void run(List<Probe> probes, Map<Probe, ProbeResult> known) {
        prober.run(probes.stream()
                        .distinct()
                        .filter(probe -> !known.containsKey(probe))
                        .toList())
                .forEach(probed -> known.put(probed.probe(), probed));
    }
}
