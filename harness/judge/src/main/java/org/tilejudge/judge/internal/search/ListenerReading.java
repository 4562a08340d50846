package org.tilejudge.judge.internal.search;

import static java.util.stream.Collectors.toSet;

import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;
import org.tilejudge.worker.wire.SearchLog;

/** Reads a search from what its listener was told, by the rule that {@link SearchListener#generated} states. */
final class ListenerReading {

    private final SearchLog log;
    private final PackedPuzzleRules rules;
    private final SearchTree tree;
    private final Map<Integer, TreeNode> lastExpanded = new HashMap<>();
    private final Map<Reported, TreeNode> made = new HashMap<>();

    private record Reported(long board, int depth) {}

    ListenerReading(SearchLog log, PackedPuzzleRules rules) {
        this.log = log;
        this.rules = rules;
        this.tree = new SearchTree(
                SearchTree.Source.LISTENER, channels(SearchLog.Kind.EXPANDED), channels(SearchLog.Kind.GENERATED));
    }

    /** Returns nothing if any call is at odds with the puzzle's moves. */
    Optional<SearchTree> read() {
        for (int position = 0; position < log.events().size(); position++) {
            SearchLog.Event event = log.events().get(position);
            Reported node = new Reported(event.board(), (int) event.number());
            boolean fits = switch (log.channelOf(event).kind()) {
                case ROUND -> startRound();
                case GENERATED -> generate(node, event.node(), position);
                case EXPANDED -> expand(node);
                case PRUNED -> prune(node);
                default -> true;
            };
            if (!fits) {
                return Optional.empty();
            }
        }
        return Optional.of(tree);
    }

    private boolean startRound() {
        tree.startRound();
        lastExpanded.clear();
        made.clear();
        return true;
    }

    private boolean generate(Reported reported, int object, int position) {
        TreeNode parent = lastExpanded.get(reported.depth() - 1);
        boolean isChild = parent != null && rules.areNeighbours(parent.board, reported.board());
        TreeNode node = tree.add(reported.board(), isChild ? parent : null);
        node.object = object;
        node.event = position;
        made.put(reported, node);
        return isChild || isAnEnd(reported.board());
    }

    private boolean expand(Reported reported) {
        TreeNode node = made.get(reported);
        if (node == null && !isAnEnd(reported.board())) {
            return false;
        }
        node = node == null ? tree.addUnloggedRoot(reported.board()) : tree.take(node);
        node.isExpanded = true;
        lastExpanded.put(reported.depth(), node);
        return true;
    }

    private boolean prune(Reported reported) {
        Optional.ofNullable(made.get(reported)).ifPresent(tree::take);
        return true;
    }

    private boolean isAnEnd(long board) {
        return board == rules.start || board == rules.goal;
    }

    private Set<Integer> channels(SearchLog.Kind kind) {
        return IntStream.range(0, log.channels().size())
                .filter(channel -> log.channels().get(channel).kind() == kind)
                .boxed()
                .collect(toSet());
    }
}
