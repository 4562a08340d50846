package org.tilejudge.hints;

import static java.util.Comparator.comparingInt;

import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import org.tilejudge.formats.Format;
import org.tilejudge.formats.Layout;
import org.tilejudge.formats.Puzzle;
import org.tilejudge.judge.Hotspot;
import org.tilejudge.judge.Job;
import org.tilejudge.judge.Result;
import org.tilejudge.judge.driver.SolutionDriver;

/**
 * The probe results and the code of one submission. Detectors may run further probes through it. It belongs to one
 * thread.
 */
final class Evidence {
    private final Job job;
    private final Function<Job, Result> judge;
    private final ProblemScope scope;
    private final ProbeStages stages;
    private final Prober prober;
    private final Map<Probe, ProbeResult> seen = new LinkedHashMap<>();
    private final Map<Probe, ProbeResult> controls = new HashMap<>();
    private @Nullable ReachableCode code;

    Evidence(Job job, Function<Job, Result> judge) {
        this.job = job;
        this.judge = judge;
        this.scope = ProblemScope.of(job.problem());
        this.stages = new ProbeStages(job.problem(), scope);
        this.prober = new Prober(job, judge);
    }

    Job job() {
        return job;
    }

    Format format() {
        return job.problem().format();
    }

    ProblemScope scope() {
        return scope;
    }

    ProbeStages stages() {
        return stages;
    }

    boolean canRun() {
        return prober.canRun();
    }

    /** Runs those of the probes that are new, as far as the budget goes. */
    void run(List<Probe> probes) {
        run(probes, seen);
    }

    /** A submission that slows down gradually can spend the budget on boards that it passes, short of its limit. */
    void tryTheFarthestIfCutShort() {
        if (prober.ranOut() && failures().isEmpty() && scope.hasTable()) {
            stages.farthestBoards(1).stream()
                    .flatMap(probe -> prober.runBeyondBudget(probe).stream())
                    .forEach(probed -> seen.put(probed.probe(), probed));
        }
    }

    /** Runs boards that the problem may never ask. Their answers can tell causes apart, but are no failures. */
    List<ProbeResult> control(List<Probe> probes) {
        run(probes, controls);
        return probes.stream().map(controls::get).filter(Objects::nonNull).toList();
    }

    List<Hotspot> profile(Probe probe, long steps) {
        return prober.profile(probe, steps);
    }

    /** Judges a job that a detector has made. */
    Result judge(Job other) {
        return judge.apply(other);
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

    List<ProbeResult> passes() {
        return results().stream().filter(probed -> !probed.failed()).toList();
    }

    /** Returns a failure that is near, but long enough to show a pattern. */
    ProbeResult example() {
        return failures().stream()
                .filter(failure -> failure.distance() > 2)
                .findFirst()
                .orElse(failures().get(0));
    }

    String entry() {
        return prober.entry();
    }

    ReachableCode code() {
        if (code == null) {
            code = ReachableCode.of(SolutionDriver.sourcesOfRun(job, entry()), entry());
        }
        return code;
    }

    /** Names a board, with its goal if that isn't the usual one. */
    String name(Puzzle puzzle) {
        return Layout.compact(puzzle.start())
                + (puzzle.goal().equals(format().goal()) ? "" : " -> " + Layout.compact(puzzle.goal()));
    }

    String name(ProbeResult probed) {
        return name(probed.puzzle());
    }

    private void run(List<Probe> probes, Map<Probe, ProbeResult> known) {
        prober.run(probes.stream()
                        .distinct()
                        .filter(probe -> !known.containsKey(probe))
                        .toList())
                .forEach(probed -> known.put(probed.probe(), probed));
    }
}
