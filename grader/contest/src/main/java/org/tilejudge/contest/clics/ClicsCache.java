package org.tilejudge.contest.clics;

import java.util.Map;
import org.tilejudge.contest.service.ContestContext;
import org.tilejudge.support.LruMap;

/** Keeps each kind of reader's objects until the contest changes, since every feed asks for them often. */
public final class ClicsCache {

    private final ContestContext context;
    private final Map<Key, ClicsContest> latest = new LruMap<>(ClicsContest.Reader.values().length);

    private record Key(ClicsContest.Reader reader, long revision, ClicsState state) {}

    /** Starts empty. */
    public ClicsCache(ContestContext context) {
        this.context = context;
    }

    /** Returns the contest as it stands. It is the same object for as long as nothing has changed. */
    public synchronized ClicsContest current(ClicsContest.Reader reader) {
        return latest.computeIfAbsent(
                new Key(reader, context.revision(), ClicsState.of(context.schedule(), context.now())),
                key -> new ClicsContest(context.snapshot(), reader));
    }
}
