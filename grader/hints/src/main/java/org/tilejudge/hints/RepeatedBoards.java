package org.tilejudge.hints;

import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.tilejudge.judge.search.Algorithm;
import org.tilejudge.judge.search.Search;
import org.tilejudge.message.Message;

/**
 * Detects a missing or broken visited set: a search that runs out of time or memory expands the same boards again and
 * again.
 */
final class RepeatedBoards implements SearchDetector {

    private static final double MANY_REPEATS = 0.2;
    private static final int ENOUGH_EXPANSIONS = 200;

    /** A collection of this size that has never had a board that it was asked for can't tell boards apart. */
    private static final int ENOUGH_STORED = 50;

    @Override
    public Set<Symptom> symptoms() {
        return Set.of(Symptom.EXHAUSTED, Symptom.REFUSED, Symptom.UNREACHABLE);
    }

    @Override
    public Optional<Hint> explain(ProbeResult failure, SeenSearch seen) {
        // Other searches may do without a visited set, if they test the parity.
        if (!failure.probe().isReachable()
                && !(failure.exhaustedResources() && seen.search.algorithm() == Algorithm.BFS)) {
            return Optional.empty();
        }

        List<Search.Node> expansions = seen.search.expansions().stream()
                .filter(node -> node.round() == 0)
                .toList();
        long different = expansions.stream().map(Search.Node::board).distinct().count();
        // A search with a depth limit is meant to come back to boards.
        boolean isLimited = seen.deepens()
                || (seen.search.algorithm() == Algorithm.DFS
                        && expansions.stream().allMatch(node -> node.depth() < ENOUGH_EXPANSIONS));
        if (isLimited || expansions.size() < ENOUGH_EXPANSIONS || different > (1 - MANY_REPEATS) * expansions.size()) {
            return Optional.empty();
        }
        Message repeats =
                Message.of("hints.evidence.repeats", seen.probing.ending(failure), expansions.size(), different);
        List<Search.Lookup> asked = seen.search.lookups().stream()
                .filter(lookup -> lookup.asked() > 0 && !lookup.isFrontier())
                .toList();
        if (asked.stream().anyMatch(lookup -> lookup.found() > 0)) {
            return Optional.of(seen.hint(Cause.NO_VISITED_SET, repeats));
        }
        return NoVisitedSet.unequalKeys(failure, seen.probing)
                .or(() -> asked.stream()
                        .max(Comparator.comparingInt(Search.Lookup::size))
                        .map(lookup -> Hint.of(
                                        lookup.size() >= ENOUGH_STORED
                                                ? Cause.KEY_WITHOUT_EQUALS
                                                : Cause.NO_VISITED_SET,
                                        Message.of("hints.evidence.never-found", repeats, lookup.asked()))
                                .at(seen.probing.line(lookup.place()))))
                .or(() -> Optional.of(seen.hint(Cause.NO_VISITED_SET, repeats)));
    }
}
