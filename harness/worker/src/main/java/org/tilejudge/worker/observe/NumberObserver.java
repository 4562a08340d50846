package org.tilejudge.worker.observe;

import java.util.HashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.tilejudge.worker.wire.PackedBoards;
import org.tilejudge.worker.wire.SearchLog;

/** Logs the numbers that belong to boards. Whichever of them a search goes by is its priority or its heuristic. */
final class NumberObserver {

    private final OpenLog log;
    private final BoardFinder finder;
    private final Map<Subject, Double> returned = new HashMap<>();

    private record Subject(int channel, int node, long board) {}

    NumberObserver(OpenLog log, BoardFinder finder) {
        this.log = log;
        this.finder = finder;
    }

    /** Takes a node that is being stored or passed on. */
    void held(@Nullable Object node, BoardFinder.Contents contents) {
        if (log.isFull() || contents.boards().isEmpty()) {
            return;
        }
        for (BoardFinder.Figure figure : contents.numbers()) {
            OpenChannel channel = log.channel(SearchLog.Kind.NUMBER, SearchLog.NO_SITE, figure.path());
            log.add(channel, PackedBoards.NONE, log.id(node), 0, figure.value());
        }
    }

    /** Takes a method's result and what it was given, and tells whether that may be a number for a board. */
    boolean returned(int site, double value, @Nullable Object[] given) {
        boolean any = false;
        for (int index = 0; index < given.length && !log.isFull(); index++) {
            // The class comes last, and its static fields matter only to a method that is given no board.
            if (!any || !(given[index] instanceof Class)) {
                any |= returned(site, value, given[index], index);
            }
        }
        return any;
    }

    private boolean returned(int site, double value, @Nullable Object holder, int path) {
        boolean any = false;
        for (BoardFinder.Held held : finder.in(holder, path).boards()) {
            OpenChannel channel = log.channel(SearchLog.Kind.NUMBER, site, held.path());
            if (held.board() != PackedBoards.NONE && channel.isWhole()) {
                Double before = returned.put(new Subject(channel.index, log.id(holder), held.board()), value);
                if (before == null) {
                    log.add(channel, held.board(), log.id(holder), 0, value);
                } else if (before != value) {
                    channel.mute();
                }
                any = true;
            }
        }
        return any;
    }
}
