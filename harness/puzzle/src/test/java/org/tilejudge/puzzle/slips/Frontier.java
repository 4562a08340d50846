package org.tilejudge.puzzle.slips;

import java.util.Arrays;

/** A heap of node numbers that moves them exactly as {@link java.util.PriorityQueue} does, and so breaks ties alike. */
final class Frontier {
    private long[] keys = new long[64];
    private int[] nodes = new int[64];
    private int size;

    void clear() {
        size = 0;
    }

    void add(int node, long key) {
        if (size == nodes.length) {
            keys = Arrays.copyOf(keys, 2 * size);
            nodes = Arrays.copyOf(nodes, 2 * size);
        }
        siftUp(size++, node, key);
    }

    int poll() {
        int first = nodes[0];
        removeAt(0);
        return first;
    }

    /** Does nothing if the node has left already. */
    void remove(int node) {
        for (int place = 0; place < size; place++) {
            if (nodes[place] == node) {
                removeAt(place);
                return;
            }
        }
    }

    private void removeAt(int place) {
        size--;
        if (place < size) {
            int last = nodes[size];
            long key = keys[size];
            siftDown(place, last, key);
            if (nodes[place] == last) {
                siftUp(place, last, key);
            }
        }
    }

    private void siftUp(int from, int node, long key) {
        int place = from;
        while (place > 0 && key < keys[(place - 1) / 2]) {
            int parent = (place - 1) / 2;
            put(place, nodes[parent], keys[parent]);
            place = parent;
        }
        put(place, node, key);
    }

    private void siftDown(int from, int node, long key) {
        int place = from;
        while (place < size / 2) {
            int child = 2 * place + 1;
            if (child + 1 < size && keys[child] > keys[child + 1]) {
                child++;
            }
            if (key <= keys[child]) {
                break;
            }
            put(place, nodes[child], keys[child]);
            place = child;
        }
        put(place, node, key);
    }

    private void put(int place, int node, long key) {
        nodes[place] = node;
        keys[place] = key;
    }
}
