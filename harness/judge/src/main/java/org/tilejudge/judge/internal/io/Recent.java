package org.tilejudge.judge.internal.io;

import java.util.LinkedHashMap;
import java.util.Map;

/** A map that keeps only the entries that were used last. */
public final class Recent<K, V> extends LinkedHashMap<K, V> {
    private final int most;

    /** Keeps this many. */
    public Recent(int most) {
        super(16, 0.75f, true);
        this.most = most;
    }

    @Override
    protected boolean removeEldestEntry(Map.Entry<K, V> eldest) {
        return size() > most;
    }
}
