package org.tilejudge.hints;

import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.tilejudge.api.Board;
import org.tilejudge.formats.Layout;
import org.tilejudge.judge.search.Algorithm;
import org.tilejudge.judge.search.Search;
import org.tilejudge.message.Message;

/**
 * Detects a depth-limited search that leaves a board on a shortest path because it has been there with fewer moves
 * left.
 */
final class VisitedAcrossDepths implements SearchDetector {

    /** Each visit is compared with all others of its board, and a bound that never rises makes thousands of rounds. */
    private static final int MOST_ROUNDS = 100;

    private record Visit(Board board, int depth, int round) {}

    @Override
    public Set<Symptom> symptoms() {
        return Set.of(Symptom.LONG, Symptom.REFUSED, Symptom.EXHAUSTED, Symptom.WRONG);
    }

    @Override
    public Optional<Hint> explain(ProbeResult failure, SeenSearch seen) {

        if (!mayHaveAVisitedSet(seen) || (Symptom.of(failure) == Symptom.WRONG && !failure.crashed())) {
            return Optional.empty();
        }
        Map<Integer, Integer> reach = new HashMap<>();
        seen.search.expansions().forEach(node -> reach.merge(node.round(), node.depth(), Math::max));
        boolean hasRounds = seen.node(seen.search.nodes().size() - 1).round() > 0;
        if (!hasRounds && !seen.deepens() && !failure.refuses()) {
            return Optional.empty();
        }
        Map<Board, List<Search.Node>> byBoard = seen.search.nodes().stream()
                .filter(node -> node.round() < MOST_ROUNDS)
                .collect(Collectors.groupingBy(Search.Node::board));
        Set<Integer> unfinished = seen.unfinished();
        return seen.indices()
                .filter(index -> !unfinished.contains(index) && seen.turnOf(index) < Integer.MAX_VALUE)
                .mapToObj(seen::node)
                .filter(node -> node.round() < MOST_ROUNDS && seen.isOnAShortestPath(node.board(), node.depth()))
                .flatMap(node -> node.fate() == Search.Fate.EXPANDED
                        ? seen.shortestSteps(node).map(next -> new Visit(next, node.depth() + 1, node.round()))
                        : Stream.of(new Visit(node.board(), node.depth(), node.round())))
                .filter(visit -> !visit.board().equals(seen.goal()))
                .flatMap(visit -> blockedBy(
                        visit,
                        byBoard.getOrDefault(visit.board(), List.of()),
                        seen.search.algorithm() == Algorithm.IDASTAR ? -1 : reach.getOrDefault(visit.round(), -1))
                        .map(earlier -> seen.hint(
                                Cause.VISITED_ACROSS_DEPTHS,
                                earlier.round() < visit.round()
                                        ? Message.of(
                                                "hints.evidence.visited-across-rounds",
                                                seen.name(),
                                                Layout.compact(visit.board()),
                                                visit.round() + 1,
                                                earlier.round() + 1)
                                        : Message.of(
                                                "hints.evidence.visited-across-depths",
                                                seen.name(),
                                                Layout.compact(visit.board()),
                                                visit.depth(),
                                                earlier.depth())))
                        .stream())
                .findFirst();
    }

    /** Only IDA* has a good reason to leave out boards that it has never met. */
    private static boolean mayHaveAVisitedSet(SeenSearch seen) {
        return seen.goesForwards()
                && seen.goesDepthFirst()
                && (seen.search.algorithm() == Algorithm.IDASTAR || !seen.omitsNewBoards());
    }

    /**
     * A board that was expanded with fewer moves left is within the limit now, and so is any above the deepest
     * expansion.
     */
    private static Optional<Search.Node> blockedBy(Visit visit, List<Search.Node> twins, int deepestExpanded) {
        if (twins.stream()
                .anyMatch(twin -> twin.round() == visit.round()
                        && twin.depth() == visit.depth()
                        && twin.fate() == Search.Fate.EXPANDED)) {
            return Optional.empty();
        }
        return twins.stream()
                .filter(twin ->
                        twin.round() < visit.round() || (twin.round() == visit.round() && twin.depth() > visit.depth()))
                .filter(twin -> twin.fate() == Search.Fate.EXPANDED
                        || (twin.round() == visit.round() && visit.depth() <= deepestExpanded))
                // A set that is emptied for each round is to blame only within one.
                .min(Comparator.comparing(twin -> twin.round() != visit.round()));
    }
}
