package org.tilejudge.puzzle;

import java.util.Arrays;
import java.util.stream.IntStream;
import org.tilejudge.api.Board;

/**
 * One IDA* search. Where the goal is its own mirror image in the diagonal, so that the mirrored board is just as far
 * from it, both are looked up and the larger sum counts.
 */
final class IdaStarSearch {
    private static final int LONGEST = 256;
    private static final int MOST_CHILDREN = 4;
    private static final int BYTE = 0xFF;
    private static final int OWN_SHIFT = 2 * Byte.SIZE;
    private static final int MOST_SHIFT = 3 * Byte.SIZE;

    private final int[] tiles;
    private final int[][] neighbours;
    private final View plain;
    private final View mirrored;
    private final int[] path = new int[LONGEST];
    private final int[] children = new int[LONGEST * MOST_CHILDREN];
    private int length;
    private long generated;
    private long expanded;

    /** The board's index in each pattern, with its cells renumbered. */
    private static final class View {
        private final byte[][] tables;
        private final int[] cells;
        private final int[] patternOf;
        private final int[] shiftOf;
        private final int[] indices;

        View(PatternDatabases patterns, int[] tiles, int[] cells) {
            this.tables = patterns.tables();
            this.cells = cells;
            patternOf = new int[tiles.length];
            shiftOf = new int[tiles.length];
            indices = new int[tables.length];
            int[] goal = patterns.goal().tiles();
            for (int pattern = 0; pattern < tables.length; pattern++) {
                for (int slot = 0; slot < patterns.homes()[pattern].length; slot++) {
                    int tile = goal[cells[patterns.homes()[pattern][slot]]];
                    patternOf[tile] = pattern;
                    shiftOf[tile] = 4 * slot;
                }
            }
            for (int cell = 0; cell < tiles.length; cell++) {
                indices[patternOf[tiles[cell]]] += tiles[cell] == 0 ? 0 : cells[cell] << shiftOf[tiles[cell]];
            }
        }

        int estimate() {
            return IntStream.range(0, tables.length)
                    .map(pattern -> tables[pattern][indices[pattern]])
                    .sum();
        }

        /** Returns by how much a tile's move would change the estimate. */
        int change(int tile, int from, int to) {
            byte[] table = tables[patternOf[tile]];
            int index = indices[patternOf[tile]];
            return table[index + ((cells[to] - cells[from]) << shiftOf[tile])] - table[index];
        }

        void move(int tile, int from, int to) {
            indices[patternOf[tile]] += (cells[to] - cells[from]) << shiftOf[tile];
        }
    }

    IdaStarSearch(PatternDatabases patterns, int[] tiles) {
        Board goal = patterns.goal();
        int side = goal.columns();
        boolean symmetric = goal.rows() == side && goal.blank() % (side + 1) == 0;
        this.tiles = tiles;
        neighbours = IntStream.range(0, tiles.length)
                .mapToObj(Shape.of(goal)::neighbours)
                .toArray(int[][]::new);
        plain = new View(patterns, tiles, IntStream.range(0, tiles.length).toArray());
        mirrored = new View(
                patterns,
                tiles,
                IntStream.range(0, tiles.length)
                        .map(cell -> symmetric ? cell % side * side + cell / side : cell)
                        .toArray());
    }

    /** Returns the cells that the blank goes through. */
    int[] run() {
        int blank = IntStream.range(0, tiles.length)
                .filter(cell -> tiles[cell] == 0)
                .findFirst()
                .orElseThrow();
        int own = plain.estimate();
        int mirror = mirrored.estimate();
        // Every move changes an estimate by an odd number, so every path has the estimate's parity.
        int bound = Math.max(own, mirror);
        while (!visit(blank, -1, 0, bound, own, mirror)) {
            bound += 2;
        }
        return Arrays.copyOf(path, length);
    }

    long generated() {
        return generated;
    }

    long expanded() {
        return expanded;
    }

    private boolean visit(int blank, int before, int depth, int budget, int own, int mirror) {
        if (own == 0) {
            length = depth;
            return true;
        }
        expanded++;
        int first = depth * MOST_CHILDREN;
        int end = first;
        // All lookups before any recursion, so that the processor waits for their cache misses together.
        for (int from : neighbours[blank]) {
            if (from != before) {
                int tile = tiles[from];
                children[end++] =
                        child(own + plain.change(tile, from, blank), mirror + mirrored.change(tile, from, blank), from);
            }
        }
        generated += end - first;
        for (int at = first; at < end; at++) {
            int child = takeLeast(at, end);
            if ((child >> MOST_SHIFT) >= budget) {
                return false;
            }
            int from = child & BYTE;
            int tile = tiles[from];
            path[depth] = from;
            slide(tile, from, blank);
            if (visit(from, blank, depth + 1, budget - 1, (child >> OWN_SHIFT) & BYTE, (child >> Byte.SIZE) & BYTE)) {
                return true;
            }
            slide(tile, blank, from);
        }
        return false;
    }

    /** Packs a child so that the most promising one is the least. */
    private static int child(int own, int mirror, int from) {
        return (Math.max(own, mirror) << MOST_SHIFT) | (own << OWN_SHIFT) | (mirror << Byte.SIZE) | from;
    }

    private int takeLeast(int first, int end) {
        int least = children[first];
        for (int at = first + 1; at < end; at++) {
            int other = children[at];
            children[at] = Math.max(least, other);
            least = Math.min(least, other);
        }
        return least;
    }

    private void slide(int tile, int from, int to) {
        tiles[to] = tile;
        tiles[from] = 0;
        plain.move(tile, from, to);
        mirrored.move(tile, from, to);
    }
}
