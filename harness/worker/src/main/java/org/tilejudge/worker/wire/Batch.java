package org.tilejudge.worker.wire;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.util.List;
import org.tilejudge.api.Board;

/**
 * Many boards with one goal.
 *
 * @param tiles a byte for each cell of each board
 */
public record Batch(Board goal, ByteBuffer tiles) {

    /** Packs boards of the goal's shape. */
    public static Batch of(Board goal, List<Board> boards) {
        ByteBuffer tiles = ByteBuffer.allocate(boards.size() * goal.rows() * goal.columns());
        for (Board board : boards) {
            for (int tile : board.tiles()) {
                tiles.put((byte) tile);
            }
        }
        return new Batch(goal, tiles.flip());
    }

    /** Returns the number of boards. */
    public int size() {
        return tiles.limit() / (goal.rows() * goal.columns());
    }

    /** Returns one of the boards. */
    public Board board(int index) {
        int[] cells = new int[goal.rows() * goal.columns()];
        for (int cell = 0; cell < cells.length; cell++) {
            cells[cell] = Byte.toUnsignedInt(tiles.get(index * cells.length + cell));
        }
        return Board.of(goal.rows(), goal.columns(), cells);
    }

    static Batch read(WireReader in) throws IOException {
        return new Batch(in.board(), in.offHeap());
    }

    void write(WireWriter out) {
        out.board(goal).buffer(tiles);
    }
}
