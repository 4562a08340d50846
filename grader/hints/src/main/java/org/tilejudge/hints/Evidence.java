package org.tilejudge.hints;

import static java.util.stream.Collectors.toSet;

import java.util.List;
import java.util.Set;
import java.util.function.Predicate;
import org.tilejudge.formats.Format;
import org.tilejudge.judge.Job;

/**
 * Some of a submission's failures, with all the boards that it passed and its code. Detectors may run further probes
 * through it.
 *
 * @param setAside the failures that are left to another cause
 */
record Evidence(Probing probing, Set<Probe> setAside) {

    static Evidence of(Probing probing, Predicate<ProbeResult> wanted) {
        return new Evidence(
                probing,
                probing.failures().stream()
                        .filter(wanted.negate())
                        .map(ProbeResult::probe)
                        .collect(toSet()));
    }

    Job job() {
        return probing.job;
    }

    Format format() {
        return job().problem().format();
    }

    ProblemScope scope() {
        return probing.scope;
    }

    ProbeStages stages() {
        return probing.stages;
    }

    ReachableCode code() {
        return probing.code();
    }

    /** Returns the probe results, nearest first. */
    List<ProbeResult> results() {
        return probing.results().stream()
                .filter(result -> !setAside.contains(result.probe()))
                .toList();
    }

    List<ProbeResult> failures() {
        return results().stream().filter(ProbeResult::failed).toList();
    }

    List<ProbeResult> passes() {
        return results().stream().filter(probed -> !probed.failed()).toList();
    }

    Set<Symptom> symptoms() {
        return failures().stream().map(Symptom::of).collect(toSet());
    }

    /** Returns a failure that is near, but long enough to show a pattern. */
    ProbeResult example() {
        return failures().stream()
                .filter(failure -> failure.distance() > 2)
                .findFirst()
                .orElse(failures().get(0));
    }

    String name(ProbeResult probed) {
        return probing.name(probed.puzzle());
    }
}
