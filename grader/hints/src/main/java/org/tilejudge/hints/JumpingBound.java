package org.tilejudge.hints;

import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.tilejudge.judge.search.Algorithm;
import org.tilejudge.judge.search.Search;
import org.tilejudge.message.Message;

/** Detects a deepening search whose bound goes from below the distance to well above it in one round. */
final class JumpingBound implements SearchDetector {

    @Override
    public Set<Symptom> symptoms() {
        return Set.of(Symptom.LONG);
    }

    @Override
    public Optional<Hint> explain(ProbeResult failure, SeenSearch seen) {
        List<List<Search.Node>> rounds = seen.rounds();
        // An estimate that is too high makes a bound jump by itself.
        if (!seen.goesForwards()
                || !seen.deepens()
                || rounds.size() < 2
                || !seen.search.complete()
                || Overestimate.in(seen).isPresent()) {
            return Optional.empty();
        }
        long before = bound(rounds.get(rounds.size() - 2), seen.search);
        long last = bound(rounds.get(rounds.size() - 1), seen.search);
        return before >= 0 && before < failure.distance() && last >= failure.distance() + 2
                ? Optional.of(Hint.of(
                        Cause.BOUND_JUMPS,
                        Message.of("hints.evidence.bound-jumps", seen.name(), failure.distance(), before, last)))
                : Optional.empty();
    }

    /** Plain deepening turns to the nodes at its bound. IDA* turns to some beyond, but expands only those within. */
    private static long bound(List<Search.Node> round, Search search) {
        return Math.round(round.stream()
                .filter(node -> search.algorithm() == Algorithm.IDDFS || node.fate() == Search.Fate.EXPANDED)
                .mapToDouble(search::priority)
                .max()
                .orElse(-1));
    }
}
