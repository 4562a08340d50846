package org.tilejudge.worker.observe;

import java.util.ArrayList;
import java.util.IdentityHashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.tilejudge.worker.wire.SearchLog;
import org.tilejudge.worker.wire.Task;

/** The log while the run goes on. The supervisor may copy it at any time, so nothing here calls the submission. */
final class OpenLog {

    /** Enough for A* on most 3x3 boards, and quickly reached by a search that never ends. */
    private static final int MOST_STEPS = 80_000;

    private static final int OPENING_STEPS = 10_000;

    private final Map<Key, OpenChannel> channels = new LinkedHashMap<>();
    private final List<SearchLog.Event> events = new ArrayList<>();
    private final IdentityHashMap<Object, Integer> ids = new IdentityHashMap<>();
    private final int mostSteps;
    private int steps;
    private volatile boolean full;

    private record Key(SearchLog.Kind kind, int site, int path) {}

    OpenLog(Task.Observe.Extent extent) {
        mostSteps = extent == Task.Observe.Extent.OPENING ? OPENING_STEPS : MOST_STEPS;
    }

    synchronized OpenChannel channel(SearchLog.Kind kind, int site, int path) {
        return channels.computeIfAbsent(
                new Key(kind, site, path), key -> new OpenChannel(channels.size(), kind, site, path));
    }

    /** Returns a number that is an object's own while the log has room, and 0 for no object. */
    int id(@Nullable Object object) {
        if (object == null) {
            return 0;
        }
        return full || ids.size() >= SearchLog.MOST_EVENTS
                ? ids.getOrDefault(object, 0)
                : ids.computeIfAbsent(object, first -> ids.size() + 1);
    }

    synchronized void add(OpenChannel channel, long board, int node, int collection, double number) {
        if (!full && channel.isWhole()) {
            events.add(new SearchLog.Event(channel.index, board, node, collection, number));
            steps += channel.kind == SearchLog.Kind.NUMBER ? 0 : 1;
            full = steps == mostSteps || events.size() == SearchLog.MOST_EVENTS;
        }
    }

    /** Takes a channel's last event out again, unless it came too late to be logged. */
    synchronized void removeLast(OpenChannel channel) {
        for (int position = events.size() - 1; position >= 0 && !full; position--) {
            if (events.get(position).channel() == channel.index) {
                events.remove(position);
                steps--;
                return;
            }
        }
    }

    boolean isFull() {
        return full;
    }

    synchronized int size() {
        return events.size();
    }

    synchronized SearchLog asItStands() {
        return new SearchLog(
                channels.values().stream().map(OpenChannel::asItStands).toList(), List.copyOf(events), !full);
    }
}
