package org.tilejudge.support;

import java.util.LinkedHashMap;
import java.util.Map;

/** A map that keeps only the entries that were used last. */
public final class LruMap<K, V> extends LinkedHashMap<K, V> {
    private final int most;

    /** Keeps this many. */
    public LruMap(int most) {
        super(16, 0.75f, true);
        this.most = most;
    }

    @Override
    protected boolean removeEldestEntry(Map.Entry<K, V> eldest) {
        return size() > most;
    }
}
