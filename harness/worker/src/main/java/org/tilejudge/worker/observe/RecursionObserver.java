package org.tilejudge.worker.observe;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.tilejudge.worker.wire.PackedBoards;
import org.tilejudge.worker.wire.SearchLog;

/** Logs the boards that recursive methods are called with, whether in an argument, a field or a static field. */
final class RecursionObserver {

    private final OpenLog log;
    private final BoardFinder finder;
    private final NumberObserver numbers;
    private final Map<Integer, Deque<Frame>> stacks = new HashMap<>();

    private static final class Frame {
        private final List<OpenChannel> channels = new ArrayList<>(2);
        private boolean looped;
        private boolean called;
    }

    RecursionObserver(OpenLog log, BoardFinder finder, NumberObserver numbers) {
        this.log = log;
        this.finder = finder;
        this.numbers = numbers;
    }

    /** Tells whether any call has yet to return. */
    boolean isUnderWay() {
        return stacks.values().stream().anyMatch(stack -> !stack.isEmpty());
    }

    /** Takes what a method is given, and tells whether that holds a board. */
    boolean entered(int site, @Nullable Object[] given) {
        Deque<Frame> stack = stacks.computeIfAbsent(site, first -> new ArrayDeque<>());
        Frame frame = new Frame();
        if (stack.isEmpty() || !log.isFull()) {
            read(site, given, stack.size(), frame);
        } else {
            // Only the number of calls is still wanted, and there may be many millions.
            frame.channels.addAll(stack.element().channels);
            frame.channels.forEach(channel -> channel.count++);
        }
        if (!stack.isEmpty()) {
            stack.element().called = true;
        }
        stack.push(frame);
        return !frame.channels.isEmpty();
    }

    /** The latest call has gone once round a loop that may call it again. */
    void looped(int site) {
        Deque<Frame> stack = stacks.get(site);
        if (stack != null && !stack.isEmpty()) {
            stack.element().looped = true;
        }
    }

    void left(int site) {
        Deque<Frame> stack = stacks.get(site);
        Frame frame = stack == null ? null : stack.poll();
        if (frame == null || frame.called) {
            return;
        }
        if (!frame.looped) {
            frame.channels.forEach(channel -> channel.idle++);
        } else if (!frame.channels.isEmpty()) {
            log.add(log.channel(SearchLog.Kind.DEAD_END, site, 0), PackedBoards.NONE, 0, 0, 0);
        }
    }

    private void read(int site, @Nullable Object[] given, int depth, Frame frame) {
        BoardFinder.Contents all = new BoardFinder.Contents(new ArrayList<>(), new ArrayList<>());
        for (int index = 0; index < given.length; index++) {
            BoardFinder.Contents one = finder.in(given[index], index);
            all.boards().addAll(one.boards());
            all.numbers().addAll(given[index] instanceof Class ? List.of() : one.numbers());
        }
        for (BoardFinder.Held held : all.boards()) {
            if (held.board() != PackedBoards.NONE) {
                OpenChannel channel = log.channel(SearchLog.Kind.CALL, site, held.path());
                channel.count(held.board());
                frame.channels.add(channel);
                log.add(channel, held.board(), log.id(frame), 0, depth);
            }
        }
        numbers.held(frame, all);
    }
}
