package org.tilejudge.puzzle;

import java.io.DataInput;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.List;
import org.tilejudge.api.Board;

/** What precedes the distances in a {@link DistanceTable}'s file. With the layer sizes here, loading counts nothing. */
record TableHeader(StateSpace space, List<Integer> layerSizes) {

    private static final byte[] MAGIC = {'T', 'J', 'D', 'T'};
    private static final short VERSION = 1;
    private static final int BYTES_BEFORE_LAYERS = 10;

    /** Refuses a header that no table has, before anything is allocated on its word. */
    static TableHeader read(DataInput in) throws IOException {
        for (byte expected : MAGIC) {
            if (in.readByte() != expected) {
                throw new IOException("not a distance table: it does not begin with TJDT;"
                        + " name a file made by 'tilejudge table build'");
            }
        }
        int version = in.readUnsignedShort();
        if (version > VERSION) {
            throw new IOException("the table has format version " + version + ", newer than this tilejudge's " + VERSION
                    + "; upgrade tilejudge, or " + TableFile.REMEDY);
        }
        if (version < VERSION) {
            throw impossible("there is no format version " + version);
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
            throw impossible("no table has the shape " + rows + "x" + columns);
        }
        Shape shape = new Shape(rows, columns);
        if (blank < shape.cells()) {
            Board goal = shape.goalWithBlankAt(blank);
            if (new Reduction(goal).canonicalGoal().equals(goal)) {
                return goal;
            }
        }
        throw impossible("no " + shape + " table has its blank in cell " + blank);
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
            throw impossible("its layers hold " + total + " boards, but " + boards + " reach its goal");
        }
        return sizes;
    }

    private static IOException impossible(String reason) {
        return TableFile.damaged("has an impossible header: " + reason);
    }
}
