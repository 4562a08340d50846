package org.tilejudge.hints;

import java.util.Comparator;
import java.util.Optional;
import java.util.Set;
import org.tilejudge.judge.Verdict;
import org.tilejudge.judge.search.Search;
import org.tilejudge.message.Message;

/** Detects a search that runs out of time because it goes through a whole list for each board that it expands. */
final class SlowScan implements SearchDetector {

    /** An expansion by itself takes about as long as going through twenty elements. */
    private static final int MANY_ELEMENTS = 200;

    /** Beside the costliest list, another is named if it takes this share of the work. */
    private static final double LARGE_SHARE = 0.2;

    private final Cause cause;

    /** Takes the cause for the frontier, or that for any other list. */
    SlowScan(Cause cause) {
        this.cause = cause;
    }

    @Override
    public Set<Symptom> symptoms() {
        return Set.of(Symptom.EXHAUSTED);
    }

    @Override
    public Optional<Hint> explain(ProbeResult failure, SeenSearch seen) {

        long expanded = seen.search.counts().expanded();
        long all =
                seen.search.lookups().stream().mapToLong(Search.Lookup::scanned).sum();
        boolean isFrontier = cause == Cause.SLOW_FRONTIER;

        return seen.search.lookups().stream()
                .filter(lookup ->
                        failure.test().verdict() == Verdict.TLE && expanded > 0 && lookup.isFrontier() == isFrontier)
                .filter(lookup -> lookup.scanned() >= MANY_ELEMENTS * expanded && lookup.scanned() >= LARGE_SHARE * all)
                .max(Comparator.comparingLong(Search.Lookup::scanned))
                .map(lookup -> Hint.of(
                                cause,
                                Message.of(
                                        "hints.evidence.slow-scan",
                                        seen.name(),
                                        failure.distance(),
                                        expanded,
                                        lookup.scanned() / expanded))
                        .at(seen.probing.line(lookup.place())));
    }
}
