package org.tilejudge.hints;

import static java.util.Comparator.comparingInt;
import static java.util.Objects.requireNonNull;

import java.util.Optional;
import java.util.Set;
import org.tilejudge.formats.Layout;
import org.tilejudge.judge.search.Algorithm;
import org.tilejudge.message.Message;

/** Detects an inadmissible heuristic: a number that orders or bounds the search is above the true distance. */
final class Overestimate implements SearchDetector {

    @Override
    public Set<Symptom> symptoms() {
        return Set.of(Symptom.LONG);
    }

    @Override
    public Optional<Hint> explain(ProbeResult failure, SeenSearch seen) {

        return seen.probing.standard.reference() == null ? in(seen) : Optional.empty();
    }

    /** Shows the nearest such board, which is the easiest to work out by hand. */
    static Optional<Hint> in(SeenSearch seen) {
        if (!seen.goesForwards()
                || (seen.search.algorithm() != Algorithm.ASTAR && seen.search.algorithm() != Algorithm.IDASTAR)) {
            return Optional.empty();
        }
        return seen.search.nodes().stream()
                .filter(node -> node.estimate() != null
                        && seen.distance(node.board()).orElse(Integer.MAX_VALUE) <= node.estimate() - 1)
                .min(comparingInt(node -> seen.distance(node.board()).orElseThrow()))
                .map(node -> Hint.of(
                                Cause.OVERESTIMATE,
                                Message.of(
                                        "hints.evidence.overestimate",
                                        seen.name(),
                                        Layout.compact(node.board()),
                                        seen.distance(node.board()).orElseThrow(),
                                        (long) Math.floor(requireNonNull(node.estimate()))))
                        .at(seen.probing.method(seen.search.ordering().estimating())));
    }
}
