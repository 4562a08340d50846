package org.tilejudge.worker.observe;

import java.util.function.Supplier;
import org.tilejudge.api.Board;
import org.tilejudge.api.SearchListener;
import org.tilejudge.worker.wire.PackedBoards;
import org.tilejudge.worker.wire.SearchLog;

/** Logs what a {@code Solver} says of its own search. */
final class ListenerObserver implements SearchListener {

    private final OpenLog log;
    private final TileReader tiles;
    private final SearchRecorder recorder;
    private int nodes;

    ListenerObserver(OpenLog log, Board goal, SearchRecorder recorder) {
        this.log = log;
        this.tiles = new TileReader(goal);
        this.recorder = recorder;
    }

    @Override
    public void round(int limit) {
        recorder.record(SearchLog.NO_SITE, () -> {
            log.add(log.channel(SearchLog.Kind.ROUND, SearchLog.NO_SITE, 0), PackedBoards.NONE, 0, 0, limit);
            return true;
        });
    }

    @Override
    public void generated(Supplier<Board> board, int depth, int f) {
        recorder.record(SearchLog.NO_SITE, () -> {
            // Objects are numbered upwards from 1.
            add(SearchLog.Kind.GENERATED, board, depth, --nodes);
            log.add(log.channel(SearchLog.Kind.NUMBER, SearchLog.NO_SITE, -1), PackedBoards.NONE, nodes, 0, f);
            return true;
        });
    }

    @Override
    public void expanded(Supplier<Board> board, int depth) {
        recorder.record(SearchLog.NO_SITE, () -> add(SearchLog.Kind.EXPANDED, board, depth, 0));
    }

    @Override
    public void pruned(Supplier<Board> board, int depth) {
        recorder.record(SearchLog.NO_SITE, () -> add(SearchLog.Kind.PRUNED, board, depth, 0));
    }

    private boolean add(SearchLog.Kind kind, Supplier<Board> supplier, int depth, int node) {
        OpenChannel channel = log.channel(kind, SearchLog.NO_SITE, 0);
        channel.count++;
        Board board = log.isFull() ? null : supplier.get();
        if (board != null) {
            log.add(channel, tiles.ofBoard(board), node, 0, depth);
        }
        return true;
    }
}
