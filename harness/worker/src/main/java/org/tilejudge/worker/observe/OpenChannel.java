package org.tilejudge.worker.observe;

import org.tilejudge.worker.wire.SearchLog;

/** A channel while the run goes on. */
final class OpenChannel {

    /** A field that has held the same board this often is a start or a goal, and no node's own. */
    private static final int MOST_OF_ONE_BOARD = 40;

    final int index;
    final SearchLog.Kind kind;
    final int site;
    long count;
    long idle;
    long childless;
    long scanned;
    int collection;
    int size;

    private final int path;
    private boolean isWhole = true;
    private boolean varies;
    private long firstBoard;

    OpenChannel(int index, SearchLog.Kind kind, int site, int path) {
        this.index = index;
        this.kind = kind;
        this.site = site;
        this.path = path;
    }

    boolean isWhole() {
        return isWhole;
    }

    /** Leaves its further events out of the log. */
    void mute() {
        isWhole = false;
    }

    /** Counts an event. */
    void count(long board) {
        firstBoard = count++ == 0 ? board : firstBoard;
        varies |= board != firstBoard;
        if (!varies && count > MOST_OF_ONE_BOARD && kind != SearchLog.Kind.PUT) {
            mute();
        }
    }

    SearchLog.Channel asItStands() {
        return new SearchLog.Channel(
                kind, site, path, isWhole, new SearchLog.Tally(count, idle, childless, scanned, collection, size));
    }
}
