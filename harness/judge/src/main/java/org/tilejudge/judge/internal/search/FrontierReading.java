package org.tilejudge.judge.internal.search;

import static java.util.Objects.requireNonNullElse;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.tilejudge.worker.wire.SearchLog;

/** Reads a search in which what is put into a collection after a take are the children of the node that was taken. */
final class FrontierReading {

    private final SearchLog log;
    private final PackedPuzzleRules rules;
    private final SearchTree tree;
    private final List<Integer> positions;
    private final Map<Integer, TreeNode> byObject = new HashMap<>();
    private final Map<Integer, List<TreeNode>> byCollection = new HashMap<>();
    private final Set<Long> roots = new HashSet<>();
    private final Set<Integer> makersOfChildren = new HashSet<>();
    private @Nullable TreeNode current;

    FrontierReading(SearchLog log, PackedPuzzleRules rules, SearchTree empty) {
        this.log = log;
        this.rules = rules;
        this.tree = empty;
        List<Integer> own = IntStream.range(0, log.events().size())
                .filter(position -> isOwn(log.events().get(position)))
                .boxed()
                .toList();
        this.positions = empty.source == SearchTree.Source.LATE_REMOVAL ? withEarlierTakes(own) : own;
        events().filter(event -> isPut(event) && !rules.mayBeARoot(event.board()))
                .forEach(event -> makersOfChildren.add(event.channel()));
    }

    /** Returns nothing if any event is at odds with the puzzle's moves. */
    Optional<SearchTree> read() {
        boolean expandsStartFirst = events().takeWhile(event -> !isTake(event))
                        .filter(event -> isPut(event) && rules.areNeighbours(rules.start, event.board()))
                        .count()
                > 1;
        for (int position : positions) {
            SearchLog.Event event = log.events().get(position);
            if (current == null
                    && expandsStartFirst
                    && isPut(event)
                    && rules.areNeighbours(rules.start, event.board())) {
                current = tree.nodes.isEmpty() ? unloggedRoot() : tree.take(tree.nodes.get(0));
            }
            if (!(isTake(event) ? take(event) : isPut(event) ? put(event, position) : clear(event))) {
                return Optional.empty();
            }
        }
        finish();
        return Optional.of(tree);
    }

    private boolean put(SearchLog.Event event, int position) {
        long board = event.board();
        TreeNode known = byObject.get(event.node());
        boolean isNeighbour = current != null && rules.areNeighbours(current.board, board);
        if (known != null && onlyChangesCollection(known, board)) {
            known.droppedAt = TreeNode.NEVER;
            store(known, event);
        } else if (isNeighbour && (board != rules.start || makersOfChildren.contains(event.channel()))) {
            store(tree.add(board, current), event).event = position;
        } else if (rules.mayBeARoot(board) && (board == rules.start || roots.size() < 2)) {
            store(root(board), event).event = position;
        } else {
            // An impossible move may give the board back unchanged.
            return current != null && current.board == board;
        }
        return true;
    }

    private boolean onlyChangesCollection(TreeNode known, long board) {
        boolean hasANewParent =
                current != null && rules.areNeighbours(current.board, board) && !current.equals(known.parent);
        return known.board == board && !known.isTaken() && !hasANewParent;
    }

    private boolean take(SearchLog.Event event) {
        TreeNode node = byObject.get(event.node());
        if (node == null && tree.nodes.isEmpty() && event.board() == rules.start) {
            node = store(unloggedRoot(), event);
        }
        if (node == null || node.board != event.board()) {
            return current != null && current.board == event.board();
        }
        node.collection = event.collection();
        current = tree.take(node);
        return true;
    }

    private boolean clear(SearchLog.Event event) {
        for (TreeNode node : requireNonNullElse(byCollection.remove(event.collection()), List.<TreeNode>of())) {
            if (!node.isTaken() && node.collection == event.collection()) {
                node.droppedAt = tree.taken.size();
            }
        }
        return true;
    }

    private TreeNode root(long board) {
        if (!roots.add(board)) {
            tree.startRound();
            roots.retainAll(Set.of(board));
            current = null;
        }
        return tree.add(board, null);
    }

    private TreeNode unloggedRoot() {
        roots.add(rules.start);
        return tree.addUnloggedRoot(rules.start);
    }

    private TreeNode store(TreeNode node, SearchLog.Event event) {
        node.object = event.node();
        node.collection = event.collection();
        byObject.put(event.node(), node);
        byCollection
                .computeIfAbsent(event.collection(), first -> new ArrayList<>())
                .add(node);
        return node;
    }

    /** A board whose neighbours have all been seen is expanded too, though it gets no children. */
    private void finish() {
        Set<List<Long>> expanded = new HashSet<>();
        for (TreeNode node : tree.taken) {
            long target = node.root == rules.goal ? rules.start : rules.goal;
            node.isExpanded |= expanded.add(List.of((long) node.round, node.root, node.board)) && node.board != target;
        }
        Set<Integer> inUse = new HashSet<>();
        tree.taken.stream().skip(Math.max(0, tree.taken.size() - 1)).forEach(last -> inUse.add(last.collection));
        tree.nodes.stream().skip(Math.max(0, tree.nodes.size() - 1)).forEach(last -> inUse.add(last.collection));
        for (TreeNode node : tree.nodes) {
            if (log.complete() && !node.isTaken() && !inUse.contains(node.collection)) {
                node.droppedAt = Math.min(node.droppedAt, tree.taken.size());
            }
        }
    }

    /** Moves each take back to before the puts that precede it, other than the root's. */
    private List<Integer> withEarlierTakes(List<Integer> own) {
        List<Integer> moved = new ArrayList<>();
        int slot = 1;
        for (int position : own) {
            if (isTake(log.events().get(position))) {
                moved.add(Math.min(slot, moved.size()), position);
                slot = moved.size();
            } else {
                moved.add(position);
            }
        }
        return moved.subList(0, Math.min(slot, moved.size()));
    }

    private Stream<SearchLog.Event> events() {
        return positions.stream().map(log.events()::get);
    }

    private boolean isOwn(SearchLog.Event event) {
        return isTake(event) || isPut(event) || log.channelOf(event).kind() == SearchLog.Kind.CLEAR;
    }

    private boolean isTake(SearchLog.Event event) {
        return tree.takers.contains(event.channel());
    }

    private boolean isPut(SearchLog.Event event) {
        return tree.makers.contains(event.channel());
    }
}
