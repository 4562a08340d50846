package org.tilejudge.puzzle;

import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.util.Arrays;
import java.util.HexFormat;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.tilejudge.api.Board;
import org.tilejudge.message.InputException;
import org.tilejudge.message.Message;

/**
 * One stored table: the distance of every board that reaches one canonical goal. It serves each goal that mirroring,
 * transposing and renaming tiles turn into that one, so a 4x2 goal gets a 2x4 table. Tables are immutable and equal
 * when their contents are. To look a board up, use {@link Distances}.
 *
 * <h2>File format, version 1</h2>
 *
 * <p>Numbers are unsigned and big-endian.
 *
 * <pre>
 * bytes  content
 * 4      "TJDT" in ASCII
 * 2      the format's version
 * 1      rows, no more than columns
 * 1      columns
 * 1      the goal's blank cell, row by row from 0; the goal's tiles are in order around it
 * 1      L, the number of layers
 * 4 L    the number of boards at each distance from 0; together N
 * N      the distance of each board that reaches the goal
 * 4      the CRC-32 of all bytes before it
 * </pre>
 *
 * <p>Boards are sorted by the blank's cell, then by the other tiles, read row by row.
 */
public final class DistanceTable {

    private final StateSpace space;
    private final List<Integer> layerSizes;
    private final byte[] distances;

    /** Keeps the array, which nobody may change afterwards. */
    DistanceTable(StateSpace space, List<Integer> layerSizes, byte[] distances) {
        this.space = space;
        this.layerSizes = List.copyOf(layerSizes);
        this.distances = distances;
    }

    /** Returns the 3x3 tables that come with this library: the blank in a corner, on an edge and in the centre. */
    public static List<DistanceTable> shipped() {
        return ShippedTables.goals().stream().map(TableCache.SHARED::get).toList();
    }

    /**
     * Computes the table that serves this goal, afresh on every call.
     *
     * @throws IllegalArgumentException above {@value Distances#MOST_CELLS} cells
     */
    public static DistanceTable build(Board goal) {
        requireSmall(goal);
        return TableSearch.run(new StateSpace(new CanonicalMapping(goal).canonicalGoal()));
    }

    /**
     * Reads a table that takes up the rest of the stream, and leaves the stream open. The checksum shows damage; to
     * know that the distances are right, compare with {@code build(table.goal())}.
     *
     * @throws IOException if the bytes are not one whole table; the message says why
     */
    public static DistanceTable read(InputStream in) throws IOException {
        return TableFile.read(in);
    }

    /** Writes this table, and leaves the stream open. */
    public void write(OutputStream out) throws IOException {
        out.write(file().bytes());
    }

    /** Returns a name such as {@code 3x3-corner.bin} or {@code 2x4-blank-1.bin}, which no other goal's table has. */
    public String fileName() {
        return ShippedTables.nameOf(goal()).orElse(Shape.of(goal()) + "-blank-" + goal().blank() + ".bin");
    }

    /** Returns the canonical goal: tiles in order, and the blank as near the top left as symmetry can bring it. */
    public Board goal() {
        return space.goal();
    }

    /** Returns the number of boards at each distance, from 0. */
    public List<Integer> layerSizes() {
        return layerSizes;
    }

    /** Returns the checksum that ends this table's file, as eight hexadecimal digits. */
    public String checksum() {
        return HexFormat.of().toHexDigits(file().checksum());
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof DistanceTable table
                && goal().equals(table.goal())
                && layerSizes.equals(table.layerSizes)
                && Arrays.equals(distances, table.distances);
    }

    @Override
    public int hashCode() {
        return 31 * goal().hashCode() + layerSizes.hashCode();
    }

    @Override
    public String toString() {
        return fileName() + " (" + checksum() + ")";
    }

    StateSpace space() {
        return space;
    }

    int distanceAt(int index) {
        return distances[index];
    }

    static void requireSmall(Board goal) {
        Shape shape = Shape.of(goal);
        if (shape.cells() > Distances.MOST_CELLS) {
            throw new InputException(
                    Message.of("puzzle.too-large.for-tables", shape, shape.cells(), Distances.MOST_CELLS));
        }
    }

    private TableFile file() {
        return new TableFile(new TableHeader(space, layerSizes), distances);
    }
}
