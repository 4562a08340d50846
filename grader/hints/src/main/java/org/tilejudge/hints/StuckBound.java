package org.tilejudge.hints;

import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.tilejudge.formats.Layout;
import org.tilejudge.judge.search.Search;
import org.tilejudge.message.Message;

/** Detects a deepening search whose rounds get no further: each is cut off at the same boards, short of the goal. */
final class StuckBound implements SearchDetector {

    /** A bound that rises by one may change nothing for a few rounds, under a weighted estimate. */
    private static final int ENOUGH_ROUNDS = 20;

    @Override
    public Set<Symptom> symptoms() {
        return Set.of(Symptom.EXHAUSTED);
    }

    @Override
    public Optional<Hint> explain(ProbeResult failure, SeenSearch seen) {
        List<List<Search.Node>> rounds = seen.rounds();
        if (!seen.goesForwards() || !seen.goesDepthFirst() || rounds.size() <= ENOUGH_ROUNDS) {
            return Optional.empty();
        }
        // The log may end within the last round.
        List<List<Search.Node>> latest = rounds.subList(rounds.size() - 1 - ENOUGH_ROUNDS, rounds.size() - 1);
        if (latest.stream()
                        .map(round -> round.stream().map(Search.Node::board).toList())
                        .distinct()
                        .count()
                > 1) {
            return Optional.empty();
        }
        return latest.get(0).stream()
                .filter(node -> seen.isOnAShortestPath(node.board(), node.depth()))
                .max(Comparator.comparingInt(Search.Node::depth))
                .filter(node ->
                        node.fate() == Search.Fate.PASSED && !node.board().equals(seen.goal()))
                .map(node -> Hint.of(
                        Cause.BOUND_STUCK,
                        Message.of(
                                "hints.evidence.bound-stuck",
                                seen.name(),
                                ENOUGH_ROUNDS,
                                Layout.compact(node.board()))));
    }
}
