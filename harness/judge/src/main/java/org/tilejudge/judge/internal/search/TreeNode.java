package org.tilejudge.judge.internal.search;

import org.jspecify.annotations.Nullable;

/** A node while a search is being read. */
final class TreeNode {

    static final int NEVER = Integer.MAX_VALUE;

    final int index;
    final long board;
    final @Nullable TreeNode parent;
    final long root;
    final int depth;
    final int round;

    /** How many nodes had been taken when it was made. */
    final int madeAt;

    int takenAt = NEVER;
    int droppedAt = NEVER;
    boolean isExpanded;
    boolean hasChildren;

    /** The object that stands for it, its collection, and the position of the event that made it. */
    int object;

    int collection;
    int event;

    double estimate = Double.NaN;

    TreeNode(int index, long board, @Nullable TreeNode parent, int round, int madeAt) {
        this.index = index;
        this.board = board;
        this.parent = parent;
        this.root = parent == null ? board : parent.root;
        this.depth = parent == null ? 0 : parent.depth + 1;
        this.round = round;
        this.madeAt = madeAt;
    }

    boolean isTaken() {
        return takenAt != NEVER;
    }
}
