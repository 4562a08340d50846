package org.tilejudge.judge.internal.search;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/** A search as one reading of the log has it. */
final class SearchTree {

    final Source source;
    final List<TreeNode> nodes = new ArrayList<>();
    final List<TreeNode> taken = new ArrayList<>();

    /** The channels on which nodes are taken, and those on which they are made. */
    final Set<Integer> takers;

    final Set<Integer> makers;

    private int round;
    private int unloggedRoots;

    /** What a tree was read from, the surest first. */
    enum Source {
        LISTENER,
        FRONTIER,
        RECURSION,
        /** A list whose elements are looked at in turn, or a frontier whose first element is. */
        LIST,
        /** A frontier from which a node is removed only when its children have been made. */
        LATE_REMOVAL,
        /** Boards that are stored one after another, each a move from the last. */
        WALK
    }

    SearchTree(Source source, Set<Integer> takers, Set<Integer> makers) {
        this.source = source;
        this.takers = takers;
        this.makers = makers;
    }

    TreeNode add(long board, @Nullable TreeNode parent) {
        TreeNode node = new TreeNode(nodes.size(), board, parent, round, taken.size());
        nodes.add(node);
        if (parent != null) {
            parent.isExpanded = true;
            parent.hasChildren = true;
        }
        return node;
    }

    /** Adds a root that the program expands by itself, before its search proper. */
    TreeNode addUnloggedRoot(long board) {
        unloggedRoots++;
        return take(add(board, null));
    }

    TreeNode take(TreeNode node) {
        if (!node.isTaken()) {
            node.takenAt = taken.size();
            taken.add(node);
        }
        return node;
    }

    void startRound() {
        round += nodes.isEmpty() ? 0 : 1;
    }

    /** Tells whether a node that was expanded and got no children can be told from one that was cut off. */
    boolean showsDeadEnds() {
        return source == Source.RECURSION || source == Source.LISTENER;
    }

    int unloggedRoots() {
        return unloggedRoots;
    }

    long parents() {
        return taken.stream().filter(node -> node.hasChildren).count();
    }

    /** Returns each round's nodes that descend from one root. */
    List<List<TreeNode>> rounds(long root) {
        Map<Integer, List<TreeNode>> byRound = new TreeMap<>();
        nodes.stream()
                .filter(node -> node.root == root)
                .forEach(node -> byRound.computeIfAbsent(node.round, first -> new ArrayList<>())
                        .add(node));
        return List.copyOf(byRound.values());
    }
}
