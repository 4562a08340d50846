package org.tilejudge.hints;

import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.tilejudge.judge.Verdict;
import org.tilejudge.judge.search.Search;
import org.tilejudge.message.Message;

/** Detects a goal test that only children get: the solved board is searched like any other. */
final class SolvedStart implements SearchDetector {

    @Override
    public Set<Symptom> symptoms() {
        return Set.of(Symptom.SOLVED);
    }

    @Override
    public Optional<Hint> explain(ProbeResult failure, SeenSearch seen) {

        boolean searches = seen.search.isSeen() && seen.node(0).fate() == Search.Fate.EXPANDED;
        // A goal that is never recognised at all is another bug.
        List<Verdict> others = seen.probing.results().stream()
                .filter(other -> other.distance() > 0 && other.probe().isReachable())
                .map(other -> other.test().verdict())
                .toList();
        boolean wandersOnlyHere = failure.excess() > 0 && others.contains(Verdict.AC);
        return others.stream().anyMatch(Verdict::passed) && (searches || wandersOnlyHere)
                ? Optional.of(seen.hint(
                        Cause.SOLVED_START,
                        Message.of(
                                "hints.evidence.solved-start",
                                seen.name(),
                                seen.probing.standard.verdictOf(failure.test()))))
                : Optional.empty();
    }
}
