package org.tilejudge.hints;

import static java.util.Objects.requireNonNullElse;

import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.tilejudge.judge.search.Algorithm;
import org.tilejudge.judge.search.Search;
import org.tilejudge.message.Message;

/** Detects a frontier that gives its nodes in an order which can't find a shortest path. */
final class WrongOrder implements SearchDetector {

    /** A depth-first search that goes this many times as deep as the goal lies has no limit to speak of. */
    private static final int FAR_TOO_DEEP = 20;

    @Override
    public Set<Symptom> symptoms() {
        return Set.of(Symptom.LONG, Symptom.EXHAUSTED);
    }

    @Override
    public Optional<Hint> explain(ProbeResult failure, SeenSearch seen) {

        if (!seen.goesForwards()) {
            return Optional.empty();
        }
        if (seen.search.ordering().worstFirst()) {
            return Optional.of(seen.hint(
                    Cause.WRONG_ORDER,
                    Message.of(
                            "hints.evidence.wrong-order",
                            seen.name(),
                            seen.search.taken().size())));
        }
        int deepest =
                seen.search.nodes().stream().mapToInt(Search.Node::depth).max().orElseThrow();
        // A few nodes of a breadth-first search may look depth first, but lie at most one move beyond the goal.
        if (seen.search.algorithm() == Algorithm.DFS
                && ((failure.excess() > 0 && deepest > failure.distance() + 1)
                        || deepest > FAR_TOO_DEEP * failure.distance() + FAR_TOO_DEEP)) {
            return Optional.of(seen.hint(
                    Cause.DEPTH_FIRST,
                    Message.of("hints.evidence.depth-first", seen.name(), failure.distance(), deepest)));
        }
        return seen.search.algorithm() == Algorithm.GREEDY && failure.excess() > 0 ? greedy(seen) : Optional.empty();
    }

    /** Finds the first node that is taken though another is waiting whose moves and estimate add up to less. */
    private static Optional<Hint> greedy(SeenSearch seen) {
        List<Integer> promising = seen.indices()
                .filter(index -> seen.node(index).estimate() != null
                        && seen.isOnAShortestPath(
                                seen.node(index).board(), seen.node(index).depth()))
                .boxed()
                .toList();
        for (int index : seen.search.taken()) {
            Search.Node node = seen.node(index);
            Optional<Search.Node> better = promising.stream()
                    .filter(other -> seen.turnOf(other) > seen.turnOf(index)
                            && seen.turnOf(seen.node(other).parent()) < seen.turnOf(index))
                    .map(seen::node)
                    .filter(other -> other.round() == node.round() && total(other) < total(node))
                    .findFirst();
            if (better.isPresent()) {
                return Optional.of(seen.hint(
                        Cause.COST_NOT_COUNTED,
                        Message.of(
                                "hints.evidence.cost-not-counted",
                                seen.name(),
                                Divergence.Step.of(node).describe(),
                                Divergence.Step.of(better.get()).describe())));
            }
        }
        return Optional.empty();
    }

    private static double total(Search.Node node) {
        return node.depth() + requireNonNullElse(node.estimate(), Double.NaN);
    }
}
