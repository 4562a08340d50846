package org.tilejudge.judge.internal.search;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.tilejudge.worker.wire.SearchLog;

/** Reads a search in which each call of one method is a node, and the calls that it makes are its children. */
final class RecursionReading {

    private final SearchLog log;
    private final PackedPuzzleRules rules;
    private final int channel;
    private final SearchTree tree;
    private final List<TreeNode> stack = new ArrayList<>();
    private final Set<Long> firstMoves = new HashSet<>();
    private @Nullable TreeNode unloggedRoot;

    RecursionReading(SearchLog log, PackedPuzzleRules rules, int channel) {
        this.log = log;
        this.rules = rules;
        this.channel = channel;
        this.tree = new SearchTree(SearchTree.Source.RECURSION, Set.of(channel), Set.of(channel));
    }

    /** Returns nothing if any call is at odds with the puzzle's moves. */
    Optional<SearchTree> read() {
        int site = log.channels().get(channel).site();
        for (int position = 0; position < log.events().size(); position++) {
            SearchLog.Event event = log.events().get(position);
            SearchLog.Channel own = log.channelOf(event);
            if (own.kind() == SearchLog.Kind.DEAD_END && own.site() == site && !stack.isEmpty()) {
                stack.get(stack.size() - 1).isExpanded = true;
            } else if (event.channel() == channel && !call(event, position)) {
                return Optional.empty();
            }
        }
        return Optional.of(tree);
    }

    private boolean call(SearchLog.Event event, int position) {
        int depth = (int) event.number();
        if (depth < 0 || depth > stack.size()) {
            return false;
        }
        stack.subList(depth, stack.size()).clear();
        TreeNode parent = depth > 0 ? stack.get(depth - 1) : parentOfOutermost(event.board());
        if (parent != null && parent.board == event.board()) {
            // An impossible move may give the board back unchanged.
            return stack.add(parent);
        }
        if (parent != null && !rules.areNeighbours(parent.board, event.board())) {
            return false;
        }
        TreeNode node = tree.take(tree.add(event.board(), parent));
        node.object = event.node();
        node.event = position;
        return stack.add(node);
    }

    /** The first moves may be made by the method's caller. */
    private @Nullable TreeNode parentOfOutermost(long board) {
        if (board == rules.start && unloggedRoot == null) {
            tree.startRound();
            return null;
        }
        if (unloggedRoot == null || firstMoves.contains(board)) {
            tree.startRound();
            firstMoves.clear();
            unloggedRoot = tree.addUnloggedRoot(rules.start);
        }
        firstMoves.add(board);
        return unloggedRoot;
    }
}
