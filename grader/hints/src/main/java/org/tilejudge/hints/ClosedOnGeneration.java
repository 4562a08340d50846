package org.tilejudge.hints;

import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.tilejudge.api.Board;
import org.tilejudge.api.Move;
import org.tilejudge.formats.Layout;
import org.tilejudge.judge.search.Algorithm;
import org.tilejudge.judge.search.Search;
import org.tilejudge.message.Message;

/**
 * Detects an A* that keeps the first way to a board: it has a board by the longer of two ways that it found, and that
 * makes its answer longer.
 */
final class ClosedOnGeneration implements SearchDetector {

    /** Two ways to one board differ by an even number of moves. */
    private static final int LEAST_SAVING = 2;

    @Override
    public Set<Symptom> symptoms() {
        return Set.of(Symptom.LONG);
    }

    @Override
    public Optional<Hint> explain(ProbeResult failure, SeenSearch seen) {

        if (!seen.goesForwards()
                || seen.search.algorithm() != Algorithm.ASTAR
                || seen.probing.standard.reference() != null) {
            return Optional.empty();
        }
        int length = failure.distance() + failure.excess();
        Map<Board, List<Integer>> byBoard = seen.indices()
                .boxed()
                .collect(Collectors.groupingBy(index -> seen.node(index).board()));
        Stream<Integer> onTheAnswer = byBoard.getOrDefault(seen.goal(), List.of()).stream()
                .filter(goal -> seen.node(goal).depth() == length)
                .flatMap(goal -> Stream.iterate(
                        goal,
                        index -> seen.node(index).parent() >= 0,
                        index -> seen.node(index).parent()));
        return Stream.concat(
                        onTheAnswer,
                        seen.indices()
                                .filter(index -> isLeftWaiting(index, length, seen))
                                .boxed())
                .flatMap(index -> droppedWay(index, byBoard, seen).stream())
                .findFirst();
    }

    /** Tells whether a node was never taken, though by a cheaper way it would have led to a shorter answer first. */
    private static boolean isLeftWaiting(int index, int length, SeenSearch seen) {
        Search.Node node = seen.node(index);
        return seen.search.complete()
                && seen.turnOf(index) == Integer.MAX_VALUE
                && seen.search.priority(node) - LEAST_SAVING < length
                && seen.distance(node.board()).stream().anyMatch(rest -> node.depth() - LEAST_SAVING + rest < length);
    }

    /**
     * Looks for a neighbour that was expanded at a lesser depth while a node waited, and made no new node for its
     * board.
     */
    private static Optional<Hint> droppedWay(int index, Map<Board, List<Integer>> byBoard, SeenSearch seen) {
        Search.Node node = seen.node(index);
        if (byBoard.getOrDefault(node.board(), List.of()).stream()
                .map(seen::node)
                .anyMatch(twin -> twin.round() == node.round() && twin.depth() < node.depth())) {
            return Optional.empty();
        }
        return node.board().moves().stream()
                .flatMap(move -> byBoard.getOrDefault(node.board().move(move), List.of()).stream())
                .filter(other ->
                        seen.turnOf(other) < seen.turnOf(index) && seen.turnOf(other) > seen.turnOf(node.parent()))
                .map(seen::node)
                .filter(other -> other.fate() == Search.Fate.EXPANDED && other.depth() + 1 < node.depth())
                .findFirst()
                .map(other -> Hint.of(
                                Cause.CLOSED_ON_GENERATION,
                                Message.of(
                                        "hints.evidence.closed-on-generation",
                                        seen.name(),
                                        Layout.compact(node.board()),
                                        node.depth(),
                                        Layout.compact(other.board()),
                                        other.depth() + 1))
                        .at(seen.probing.line(visitedTest(seen.search))));
    }

    /** A visited set is asked once or twice for each child. A table of costs may be asked far more often. */
    private static Search.@Nullable Place visitedTest(Search search) {
        long mostQuestions = 2L * Move.values().length * search.counts().expanded();
        return search.lookups().stream()
                .filter(lookup -> lookup.found() > 0 && lookup.asked() <= mostQuestions)
                .max(Comparator.comparingLong(Search.Lookup::found))
                .map(Search.Lookup::place)
                .orElse(null);
    }
}
