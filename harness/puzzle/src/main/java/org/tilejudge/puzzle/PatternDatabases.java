package org.tilejudge.puzzle;

import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.stream.IntStream;
import java.util.zip.CRC32;
import org.tilejudge.api.Board;
import org.tilejudge.support.AtomicFiles;

/**
 * The pattern databases of a canonical goal, and their file: {@code TJPD}, a 16-bit version, the tables in order, and
 * their CRC-32. The name of the file has the goal.
 *
 * @param homes for each pattern, the cells of its tiles in the goal
 */
@SuppressWarnings("ArrayRecordComponent") // They are never compared, and too large to copy.
record PatternDatabases(Board goal, int[][] homes, byte[][] tables) {
    private static final int MAGIC = 0x544A5044;
    private static final short VERSION = 1;
    private static final int MOST_TILES = 6;
    /** 6-6-3, for the blank in cell 0. */
    private static final int[][] FIFTEEN = {{1, 4, 5, 8, 9, 12}, {2, 3, 6, 7, 10, 11}, {13, 14, 15}};

    /** Reads them, or builds them if the file is missing, damaged or of another version. */
    static PatternDatabases open(Board goal, Path folder, PatternSearch.Building building) {
        int[][] homes = homes(goal);
        Path file = folder.resolve("patterns-" + Shape.of(goal) + "-" + goal.blank() + "-v" + VERSION + ".bin");
        try {
            return new PatternDatabases(goal, homes, read(file, homes));
        } catch (IOException missingOrDamaged) {
            int cells = Shape.of(goal).cells();
            long placings = Arrays.stream(homes)
                    .mapToLong(pattern -> IntStream.range(0, pattern.length)
                            .mapToLong(slot -> cells - slot)
                            .reduce(1, Math::multiplyExact))
                    .sum();
            byte[][] tables = new byte[homes.length][];
            building.run(
                    placings,
                    settled -> IntStream.range(0, homes.length)
                            .parallel()
                            .forEach(pattern -> tables[pattern] = PatternTable.build(goal, homes[pattern], settled)));
            tryToWrite(file, tables);
            return new PatternDatabases(goal, homes, tables);
        }
    }

    /**
     * Tiles that lie together get in each other's way, which is what a pattern knows and Manhattan distance doesn't.
     */
    private static int[][] homes(Board goal) {
        int cells = Shape.of(goal).cells();
        if (goal.rows() == 4) {
            return Arrays.stream(FIFTEEN)
                    .map(pattern -> Arrays.stream(pattern)
                            .map(cell -> cell == goal.blank() ? 0 : cell)
                            .toArray())
                    .toArray(int[][]::new);
        }
        int[] byColumn = IntStream.range(0, cells)
                .map(n -> cells - 1 - n % goal.rows() * goal.columns() - n / goal.rows())
                .filter(cell -> cell != goal.blank())
                .toArray();
        return IntStream.iterate(0, from -> from < byColumn.length, from -> from + MOST_TILES)
                .mapToObj(from -> Arrays.copyOfRange(byColumn, from, Math.min(byColumn.length, from + MOST_TILES)))
                .toArray(int[][]::new);
    }

    private static byte[][] read(Path file, int[][] homes) throws IOException {
        try (DataInputStream in = new DataInputStream(Files.newInputStream(file))) {
            if (in.readInt() != MAGIC || in.readShort() != VERSION) {
                throw new IOException("not ours");
            }
            byte[][] tables = new byte[homes.length][];
            for (int pattern = 0; pattern < homes.length; pattern++) {
                tables[pattern] = new byte[PatternTable.size(homes[pattern].length)];
                in.readFully(tables[pattern]);
            }
            if (in.readLong() != checksum(tables)) {
                throw new IOException("damaged");
            }
            return tables;
        }
    }

    private static void tryToWrite(Path file, byte[][] tables) {
        try {
            AtomicFiles.replace(file, bytes -> {
                DataOutputStream out = new DataOutputStream(bytes);
                out.writeInt(MAGIC);
                out.writeShort(VERSION);
                for (byte[] table : tables) {
                    out.write(table);
                }
                out.writeLong(checksum(tables));
            });
        } catch (IOException unwritable) {
            // They are only built again next time.
            return;
        }
    }

    private static long checksum(byte[][] tables) {
        CRC32 checksum = new CRC32();
        Arrays.stream(tables).forEach(checksum::update);
        return checksum.getValue();
    }

    long bytes() {
        return Arrays.stream(tables).mapToLong(table -> table.length).sum();
    }
}
