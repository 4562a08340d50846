package org.tilejudge.worker.observe;

import java.util.Collection;
import java.util.HashMap;
import java.util.HashSet;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Queue;
import java.util.Set;
import java.util.SortedSet;
import org.jspecify.annotations.Nullable;
import org.tilejudge.api.Board;
import org.tilejudge.worker.wire.CollectionCall;
import org.tilejudge.worker.wire.PackedBoards;
import org.tilejudge.worker.wire.SearchLog;

/** Logs the boards that go into and out of collections. */
final class CollectionObserver {

    /** A place that has looked at this many nodes a second time is going through a list, and not expanding them. */
    private static final int MOST_SECOND_LOOKS = 200;

    private final OpenLog log;
    private final BoardFinder finder;
    private final NumberObserver numbers;
    private final long goal;
    private final Map<OpenChannel, Takes> takes = new HashMap<>();

    /** For each collection, the board that each array held when it was put in. */
    private final Map<Integer, IdentityHashMap<Object, Long>> stored = new HashMap<>();

    private final Map<Integer, Iteration> iterations = new HashMap<>();
    private @Nullable Object lastIterated;
    private long puts;

    private record Iteration(Object iterator, @Nullable Object collection) {}

    /** What one place has taken or looked at. */
    private static final class Takes {
        private final Set<Long> boards = new HashSet<>();
        private final Set<Integer> nodes = new HashSet<>();
        private @Nullable Object last;
        private long putsBefore = -1;
        private boolean wasRepeat;
        private int secondLooks;
    }

    CollectionObserver(OpenLog log, BoardFinder finder, NumberObserver numbers, Board goal) {
        this.log = log;
        this.finder = finder;
        this.numbers = numbers;
        this.goal = PackedBoards.pack(goal.tiles());
    }

    /** Takes a call that has returned, and tells whether it may have to do with boards. */
    boolean called(
            CollectionCall call,
            int site,
            @Nullable Object receiver,
            @Nullable Object argument,
            @Nullable Object result) {
        return switch (call) {
            case ADD -> added(site, receiver, argument, Boolean.FALSE.equals(result));
            case PUT_KEY -> added(site, receiver, argument, result != null);
            case ADD_ALL -> addedAll(site, receiver, argument);
            case REMOVE -> removed(site, receiver, argument, result);
            case GET -> taken(SearchLog.Kind.LOOK, site, receiver, result);
            case NEXT -> taken(SearchLog.Kind.LOOK, site, iterated(site, receiver), result);
            case CONTAINS -> asked(site, receiver, finder.in(argument, 0), isFound(result));
            case ITERATE, SCAN, CLEAR -> onAll(call, site, receiver);
        };
    }

    /** Takes back the last thing that was added. */
    void undoAdd(int site, Object collection, @Nullable Object item) {
        for (BoardFinder.Held held : finder.in(item, 0).boards()) {
            forget(collection, held);
            if (held.board() != PackedBoards.NONE) {
                OpenChannel channel = log.channel(SearchLog.Kind.PUT, site, held.path());
                channel.count--;
                puts--;
                log.removeLast(channel);
            }
        }
    }

    /** Keeps what a place has looked at from being read as a search. */
    void ignoreLooks(int site) {
        takes.keySet().stream().filter(channel -> channel.site == site).forEach(OpenChannel::mute);
    }

    private void forget(@Nullable Object collection, BoardFinder.Held held) {
        IdentityHashMap<Object, Long> inside = stored.get(log.id(collection));
        if (inside != null) {
            inside.remove(held.storage());
        }
    }

    private boolean onAll(CollectionCall call, int site, @Nullable Object collection) {
        if (call == CollectionCall.ITERATE) {
            lastIterated = collection;
        } else if (call == CollectionCall.CLEAR) {
            stored.remove(log.id(collection));
            log.add(log.channel(SearchLog.Kind.CLEAR, site, 0), PackedBoards.NONE, 0, log.id(collection), 0);
        } else {
            scanned(log.channel(SearchLog.Kind.SCAN, site, 0), collection);
        }
        return true;
    }

    private boolean addedAll(int site, @Nullable Object collection, @Nullable Object items) {
        boolean any = false;
        for (Object item : items instanceof Collection<?> all ? all.toArray() : new Object[0]) {
            any |= added(site, collection, item, false);
        }
        return any;
    }

    private boolean added(int site, @Nullable Object collection, @Nullable Object item, boolean wasThere) {
        BoardFinder.Contents contents = finder.in(item, 0);
        boolean isHashed =
                collection instanceof Map || (collection instanceof Set && !(collection instanceof SortedSet));
        if (isHashed) {
            asked(site, collection, contents, wasThere);
        }
        for (BoardFinder.Held held : wasThere ? List.<BoardFinder.Held>of() : contents.boards()) {
            noteChange(site, collection, held);
            if (held.board() != PackedBoards.NONE) {
                OpenChannel channel = log.channel(SearchLog.Kind.PUT, site, held.path());
                channel.count(held.board());
                puts += isHashed ? 0 : 1;
                log.add(channel, held.board(), log.id(item), log.id(collection), 0);
            }
        }
        if (!wasThere && !isHashed) {
            numbers.held(item, contents);
        }
        return !contents.boards().isEmpty();
    }

    private void noteChange(int site, @Nullable Object collection, BoardFinder.Held held) {
        if (held.storage() == null || log.isFull()) {
            return;
        }
        Long before = stored.computeIfAbsent(log.id(collection), first -> new IdentityHashMap<>(4))
                .put(held.storage(), held.board());
        if (before != null && before != PackedBoards.NONE && before != held.board()) {
            log.add(log.channel(SearchLog.Kind.CHANGE, site, held.path()), before, 0, log.id(collection), 0);
        }
    }

    private boolean removed(int site, @Nullable Object collection, @Nullable Object argument, @Nullable Object result) {
        if (argument != null) {
            scanned(log.channel(SearchLog.Kind.SCAN, site, 0), collection);
        }
        boolean wasNotThere = argument != null && !isFound(result);
        return wasNotThere || taken(SearchLog.Kind.TAKE, site, collection, argument == null ? result : argument);
    }

    @SuppressWarnings("ReferenceEquality") // The submission's equals must not be called.
    private boolean taken(SearchLog.Kind kind, int site, @Nullable Object collection, @Nullable Object item) {
        OpenChannel scan = log.channel(SearchLog.Kind.SCAN, site, 0);
        if (kind == SearchLog.Kind.LOOK && !scan.isWhole()) {
            scan.scanned++;
            return true;
        }
        List<BoardFinder.Held> boards = finder.in(item, 0).boards();
        for (BoardFinder.Held held : boards) {
            OpenChannel channel = log.channel(kind, site, held.path());
            Takes own = takes.computeIfAbsent(channel, first -> new Takes());
            if (kind == SearchLog.Kind.TAKE) {
                forget(collection, held);
            }
            if (held.board() != PackedBoards.NONE && (kind == SearchLog.Kind.TAKE || own.last != item)) {
                own.last = item;
                count(channel, own, held.board());
                log.add(channel, held.board(), log.id(item), log.id(collection), 0);
                if (kind == SearchLog.Kind.LOOK && isScanning(own, log.id(item))) {
                    channel.mute();
                    scan.mute();
                    scan.collection = log.id(collection);
                }
            }
        }
        return !boards.isEmpty();
    }

    /** The goal is not expanded, and nor is a board that comes out again and gets no children. */
    private void count(OpenChannel channel, Takes own, long board) {
        channel.count(board);
        boolean wasChildless = own.putsBefore == puts;
        channel.idle += (wasChildless && own.wasRepeat ? 1 : 0) + (board == goal ? 1 : 0);
        channel.childless += (wasChildless ? 1 : 0) + (board == goal ? 1 : 0);
        own.wasRepeat = !own.boards.add(board);
        own.putsBefore = board == goal ? -1 : puts;
    }

    private boolean isScanning(Takes own, int node) {
        own.secondLooks += log.isFull() || own.nodes.add(node) ? 0 : 1;
        return own.secondLooks > MOST_SECOND_LOOKS + 4 * own.nodes.size();
    }

    private boolean asked(int site, @Nullable Object collection, BoardFinder.Contents contents, boolean found) {
        if (contents.boards().isEmpty()) {
            return false;
        }
        OpenChannel channel = log.channel(SearchLog.Kind.ASK, site, 0);
        channel.count++;
        channel.idle += found ? 1 : 0;
        scanned(channel, collection);
        return true;
    }

    private void scanned(OpenChannel channel, @Nullable Object collection) {
        channel.collection = log.id(collection);
        channel.size = collection instanceof Map<?, ?> map
                ? map.size()
                : collection instanceof Collection<?> all ? all.size() : 0;
        channel.scanned += collection instanceof List || collection instanceof Queue ? channel.size : 0;
    }

    @SuppressWarnings("ReferenceEquality")
    private @Nullable Object iterated(int site, @Nullable Object iterator) {
        Iteration known = iterations.get(site);
        if (iterator != null && (known == null || known.iterator() != iterator)) {
            known = new Iteration(iterator, lastIterated);
            iterations.put(site, known);
        }
        return known == null ? null : known.collection();
    }

    private static boolean isFound(@Nullable Object result) {
        return result != null
                && !Boolean.FALSE.equals(result)
                && !Integer.valueOf(-1).equals(result);
    }
}
