package org.tilejudge.reference;

/**
 * The least depth at which each state has been reached. A hash table with linear probing, since the fifteen-puzzle has
 * too many boards for an array and a {@code HashMap} would box every one.
 */
final class BestDepths {

    private long[] states = new long[1024];

    /** The depth plus one, so that 0 marks a free slot. */
    private int[] depths = new int[states.length];

    private int size;

    /** Records the depth and returns true, unless the state has been reached as quickly before. */
    boolean improve(long state, int depth) {
        int slot = slotOf(state);
        if (depths[slot] == 0) {
            size++;
        } else if (depths[slot] <= depth + 1) {
            return false;
        }
        states[slot] = state;
        depths[slot] = depth + 1;
        if (2 * size > states.length) {
            grow();
        }
        return true;
    }

    /** Returns the least depth of a state that has been recorded. */
    int of(long state) {
        return depths[slotOf(state)] - 1;
    }

    private int slotOf(long state) {
        int mask = states.length - 1;
        // Fibonacci hashing: the product's top bits depend on every tile.
        int slot = (int) ((state * 0x9E37_79B9_7F4A_7C15L) >>> Long.numberOfLeadingZeros(mask));
        while (depths[slot] != 0 && states[slot] != state) {
            slot = (slot + 1) & mask;
        }
        return slot;
    }

    private void grow() {
        long[] oldStates = states;
        int[] oldDepths = depths;
        states = new long[2 * oldStates.length];
        depths = new int[states.length];
        for (int old = 0; old < oldStates.length; old++) {
            if (oldDepths[old] != 0) {
                int slot = slotOf(oldStates[old]);
                states[slot] = oldStates[old];
                depths[slot] = oldDepths[old];
            }
        }
    }
}
