package org.tilejudge.reference;

import java.util.Arrays;

/** The boards at one depth of a breadth-first search, each with its rank, in the order in which they were found. */
final class Layer {

    private long[] states = new long[64];
    private int[] ranks = new int[64];
    private int size;

    void add(long state, int rank) {
        if (size == states.length) {
            states = Arrays.copyOf(states, 2 * size);
            ranks = Arrays.copyOf(ranks, 2 * size);
        }
        states[size] = state;
        ranks[size] = rank;
        size++;
    }

    int size() {
        return size;
    }

    long state(int index) {
        return states[index];
    }

    int rank(int index) {
        return ranks[index];
    }

    void clear() {
        size = 0;
    }
}
