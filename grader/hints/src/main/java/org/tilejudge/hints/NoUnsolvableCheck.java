package org.tilejudge.hints;

import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.tilejudge.judge.Job;
import org.tilejudge.judge.search.Algorithm;
import org.tilejudge.message.Message;

/** Detects a missing parity test: a solver that is right on other boards searches for a goal that can't be reached. */
final class NoUnsolvableCheck implements SearchDetector {

    @Override
    public Set<Symptom> symptoms() {
        return Set.of(Symptom.UNREACHABLE);
    }

    @Override
    public Optional<Hint> explain(ProbeResult failure, SeenSearch seen) {

        List<ProbeResult> solved = seen.probing.results().stream()
                .filter(other ->
                        other.probe().isReachable() && other.test().verdict().passed())
                .toList();
        if (solved.size() < BugDetector.ENOUGH || !misses(failure) || isOnlyTooSlow(failure, seen)) {
            return Optional.empty();
        }
        // One whose search is seen on other boards, and not here, has noticed.
        if (!seen.search.isSeen()
                && SeenSearch.of(
                                seen.probing,
                                List.of(solved.get(solved.size() / 2).probe()),
                                Job.Purpose.SURVEY)
                        .stream()
                        .anyMatch(other -> other.search.isSeen())) {
            return Optional.empty();
        }
        return Optional.of(Hint.of(
                Cause.NO_UNREACHABLE_CHECK,
                Message.of(
                        "hints.evidence.unreachable",
                        failure.test().verdict(),
                        seen.name(),
                        seen.probing.job.problem().format().unreachable())));
    }

    /** A breadth-first search may rightly find out by running dry, so what keeps it from far boards is to blame. */
    private static boolean isOnlyTooSlow(ProbeResult failure, SeenSearch seen) {
        return seen.search.algorithm() == Algorithm.BFS
                && (seen.probing.failures().stream().anyMatch(other -> Symptom.of(other) == Symptom.EXHAUSTED)
                        || new RepeatedBoards().explain(failure, seen).isPresent());
    }

    /** Other words for "no path", or a null for it, show that it has noticed. */
    private static boolean misses(ProbeResult seen) {
        return seen.exhaustedResources()
                || seen.hitLimit()
                || seen.answer() != null
                || (seen.crashed() && !seen.test().trace().isEmpty());
    }
}
