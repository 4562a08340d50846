package org.tilejudge.puzzle;

import java.io.DataInput;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.List;
import org.tilejudge.api.Board;
import org.tilejudge.message.Message;

/** What precedes the distances in a {@link DistanceTable}'s file. With the layer sizes here, loading counts nothing. */
record TableHeader(StateSpace space, List<Integer> layerSizes) {

    private static final byte[] MAGIC = {'T', 'J', 'D', 'T'};
    private static final short VERSION = 1;
    private static final int BYTES_BEFORE_LAYERS = 10;

    /** Refuses a header that no table has, before anything is allocated from its numbers. */
    static TableHeader read(DataInput in) throws IOException {
        for (byte expected : MAGIC) {
            if (in.readByte() != expected) {
                throw new BadTableException(Message.of("puzzle.table.foreign"));
            }
        }
        int version = in.readUnsignedShort();
        if (version > VERSION) {
            throw new BadTableException(Message.of("puzzle.table.newer", version, VERSION));
        }
        if (version < VERSION) {
            throw impossible(Message.of("puzzle.table.header.version", version));
        }
        StateSpace space = new StateSpace(readGoal(in));
        return new TableHeader(space, readLayerSizes(in, space.size()));
    }

    byte[] bytes() {
        Board goal = space.goal();
        ByteBuffer bytes = ByteBuffer.allocate(BYTES_BEFORE_LAYERS + Integer.BYTES * layerSizes.size())
                .put(MAGIC)
                .putShort(VERSION)
                .put((byte) goal.rows())
                .put((byte) goal.columns())
                .put((byte) goal.blank())
                .put((byte) layerSizes.size());
        for (int size : layerSizes) {
            bytes.putInt(size);
        }
        return bytes.array();
    }

    private static Board readGoal(DataInput in) throws IOException {
        int rows = in.readUnsignedByte();
        int columns = in.readUnsignedByte();
        int blank = in.readUnsignedByte();
        if (rows < 1 || rows > columns || rows * columns > Distances.MOST_CELLS) {
            throw impossible(Message.of("puzzle.table.header.shape", rows, columns));
        }
        Shape shape = new Shape(rows, columns);
        if (blank < shape.cells()) {
            Board goal = shape.goalWithBlankAt(blank);
            if (new CanonicalMapping(goal).canonicalGoal().equals(goal)) {
                return goal;
            }
        }
        throw impossible(Message.of("puzzle.table.header.blank", shape, blank));
    }

    private static List<Integer> readLayerSizes(DataInput in, int boards) throws IOException {
        List<Integer> sizes = new ArrayList<>();
        long total = 0;
        for (int left = in.readUnsignedByte(); left > 0; left--) {
            int size = in.readInt();
            sizes.add(size);
            total += Integer.toUnsignedLong(size);
        }
        if (total != boards) {
            throw impossible(Message.of("puzzle.table.header.layers", total, boards));
        }
        return sizes;
    }

    private static IOException impossible(Message reason) {
        return BadTableException.damaged(Message.of("puzzle.table.header", reason));
    }
}
