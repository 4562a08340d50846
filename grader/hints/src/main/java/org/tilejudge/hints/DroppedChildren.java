package org.tilejudge.hints;

import static java.util.Comparator.comparingInt;
import static java.util.stream.Collectors.toSet;

import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.tilejudge.api.Board;
import org.tilejudge.formats.Layout;
import org.tilejudge.judge.search.Algorithm;
import org.tilejudge.judge.search.Search;
import org.tilejudge.message.Message;

/** Detects a search that loses its shortest path because a legal move is never made, or its board is thrown away. */
final class DroppedChildren implements SearchDetector {

    @Override
    public Set<Symptom> symptoms() {
        return Set.of(Symptom.LONG, Symptom.REFUSED, Symptom.EXHAUSTED, Symptom.WRONG);
    }

    @Override
    public Optional<Hint> explain(ProbeResult failure, SeenSearch seen) {

        if (!seen.goesForwards()
                || seen.search.algorithm() == Algorithm.IDASTAR
                || (Symptom.of(failure) == Symptom.WRONG && !failure.crashed())) {
            return Optional.empty();
        }
        int round = seen.node(seen.search.nodes().size() - 1).round();
        int last = seen.deepens() && !seen.search.complete() ? round - 1 : seen.deepens() ? round : 0;
        List<Integer> own = seen.indices()
                .filter(index -> seen.node(index).round() == last)
                .boxed()
                .toList();
        // Only the node that has come farthest matters: any other had a way round.
        Optional<Integer> farthest = own.stream()
                .filter(index -> seen.isOnAShortestPath(
                        seen.node(index).board(), seen.node(index).depth()))
                .max(comparingInt(index -> seen.node(index).depth()));
        if (farthest.isEmpty() || seen.unfinished().contains(farthest.get())) {
            return Optional.empty();
        }
        Search.Node node = seen.node(farthest.get());
        // The deepest nodes may be at a limit.
        return own.stream().anyMatch(index -> seen.node(index).depth() > node.depth())
                ? lossAt(node, seen)
                : Optional.empty();
    }

    private static Optional<Hint> lossAt(Search.Node node, SeenSearch seen) {
        if (node.fate() == Search.Fate.DROPPED) {
            return Optional.of(seen.hint(
                    Cause.DROPPED_CHILDREN,
                    Message.of(
                            "hints.evidence.dropped-node", seen.name(), Layout.compact(node.board()), node.depth())));
        }
        // A deepening search that leaves moves out may still come to the board later, by a longer way.
        int deepest = seen.deepens() && seen.omitsNewBoards() ? node.depth() + 1 : Integer.MAX_VALUE;
        Set<Board> made = seen.search.nodes().stream()
                .filter(other -> other.depth() <= deepest)
                .map(Search.Node::board)
                .collect(toSet());
        // The goal may be tested and never stored.
        return seen.shortestSteps(node)
                .filter(next ->
                        node.fate() == Search.Fate.EXPANDED && !made.contains(next) && !next.equals(seen.goal()))
                .findFirst()
                .map(next -> seen.hint(
                        Cause.DROPPED_CHILDREN,
                        Message.of(
                                "hints.evidence.dropped-move",
                                seen.name(),
                                Layout.compact(node.board()),
                                Layout.compact(next))));
    }
}
