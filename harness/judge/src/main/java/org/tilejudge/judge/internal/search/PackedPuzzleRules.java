package org.tilejudge.judge.internal.search;

import java.util.List;
import java.util.stream.IntStream;
import org.tilejudge.api.Board;
import org.tilejudge.formats.Puzzle;
import org.tilejudge.puzzle.Parity;
import org.tilejudge.worker.wire.PackedBoards;

/** The moves and the usual heuristics of one puzzle, on {@link PackedBoards}. */
final class PackedPuzzleRules {

    final long start;
    final long goal;

    private final Puzzle puzzle;
    private final int columns;
    private final int cells;

    PackedPuzzleRules(Puzzle puzzle) {
        this.puzzle = puzzle;
        start = PackedBoards.pack(puzzle.start().tiles());
        goal = PackedBoards.pack(puzzle.goal().tiles());
        columns = puzzle.goal().columns();
        cells = columns * puzzle.goal().rows();
    }

    Board unpack(long board) {
        return PackedBoards.unpack(board, puzzle.goal());
    }

    /** Besides its two ends, a search may start from a twin: a board of the other parity, as Princeton's does. */
    boolean mayBeARoot(long board) {
        return board == start || board == goal || !Parity.reachable(unpack(board), puzzle.start());
    }

    boolean areNeighbours(long one, long other) {
        int from = cellOf(0, one);
        int to = cellOf(0, other);
        return apart(from, to) == 1 && slide(one, from, to) == other;
    }

    List<Long> neighbours(long board) {
        int from = cellOf(0, board);
        return IntStream.range(0, cells)
                .filter(to -> apart(from, to) == 1)
                .mapToObj(to -> slide(board, from, to))
                .toList();
    }

    /** Sums how far the tiles from this one on are from their places in a target, counting at most so much for each. */
    int displacement(long board, long target, int firstTile, int mostForOne) {
        int sum = 0;
        for (int cell = 0; cell < cells; cell++) {
            int tile = PackedBoards.tile(board, cell);
            sum += tile < firstTile ? 0 : Math.min(mostForOne, apart(cell, cellOf(tile, target)));
        }
        return sum;
    }

    private int cellOf(int tile, long board) {
        int cell = 0;
        while (cell < cells - 1 && PackedBoards.tile(board, cell) != tile) {
            cell++;
        }
        return cell;
    }

    private int apart(int one, int other) {
        return Math.abs(one / columns - other / columns) + Math.abs(one % columns - other % columns);
    }

    private static long slide(long board, int from, int to) {
        long tile = PackedBoards.tile(board, to);
        return board - (tile << (4 * to)) + (tile << (4 * from));
    }
}
