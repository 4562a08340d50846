package toy;

import java.util.PriorityQueue;

public class MinPQ<K extends Comparable<K>> {
    private final PriorityQueue<K> keys = new PriorityQueue<>();

    public void insert(K key) {
        keys.add(key);
    }

    public K delMin() {
        return keys.remove();
    }
}
