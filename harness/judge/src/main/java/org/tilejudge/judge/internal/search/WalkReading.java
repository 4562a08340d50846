package org.tilejudge.judge.internal.search;

import java.util.Optional;
import java.util.Set;
import org.tilejudge.worker.wire.SearchLog;

/** Reads a search that has no frontier, such as hill climbing, from the boards that it stores as it goes. */
final class WalkReading {

    private static final int FEWEST_MOVES = 3;

    private WalkReading() {}

    /** A walk that gets to the goal is not taken: it may be the answer of a search that wasn't seen. */
    static Optional<SearchTree> read(SearchLog log, PackedPuzzleRules rules, int channel) {
        SearchTree tree = new SearchTree(SearchTree.Source.WALK, Set.of(channel), Set.of(channel));
        TreeNode last = tree.take(tree.add(rules.start, null));
        for (SearchLog.Event event : log.events()) {
            if (event.board() == rules.goal && event.channel() == channel) {
                return Optional.empty();
            }
            if (event.channel() == channel && event.board() != last.board) {
                if (!rules.areNeighbours(last.board, event.board())) {
                    return Optional.empty();
                }
                last = tree.take(tree.add(event.board(), last));
            }
        }
        return log.complete() && last.depth >= FEWEST_MOVES && !rules.areNeighbours(last.board, rules.goal)
                ? Optional.of(tree)
                : Optional.empty();
    }
}
