package org.tilejudge.kit;

import java.util.ArrayDeque;
import java.util.Arrays;
import java.util.Deque;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;

/** One IDA* search with Manhattan distance and linear conflicts. It needs no table, so it serves any size of board. */
final class NearSearch {
    private final int columns;
    private final int rows;
    private final int[] tiles;
    private final int[] home;
    private final int[] leastEnds;
    private final Deque<int[][]> path = new ArrayDeque<>();

    NearSearch(int[][] start, int[][] goal) {
        rows = start.length;
        columns = start[0].length;
        tiles = Arrays.stream(start).flatMapToInt(Arrays::stream).toArray();
        home = new int[tiles.length];
        leastEnds = new int[Math.max(rows, columns)];
        for (int cell = 0; cell < tiles.length; cell++) {
            home[goal[cell / columns][cell % columns]] = cell;
        }
    }

    /** Every move is one swap, and takes the blank one cell nearer to its home or farther from it. */
    boolean isSolvable() {
        boolean[] seen = new boolean[tiles.length];
        int swaps = 0;
        for (int first = 0; first < tiles.length; first++) {
            for (int cell = first; !seen[cell]; cell = home[tiles[cell]]) {
                seen[cell] = true;
                swaps += cell == first ? 0 : 1;
            }
        }
        return swaps % 2 == between(blank(), home[0]) % 2;
    }

    Optional<List<int[][]>> path(int mostMoves) {
        int estimate = IntStream.range(0, tiles.length)
                        .map(cell -> tiles[cell] == 0 ? 0 : between(cell, home[tiles[cell]]))
                        .sum()
                + IntStream.range(0, rows)
                        .map(row -> conflicts(row * columns, 1, columns))
                        .sum()
                + IntStream.range(0, columns)
                        .map(column -> conflicts(column, columns, rows))
                        .sum();
        for (int bound = estimate; bound <= mostMoves; bound += 2) {
            if (visit(blank(), -1, bound, estimate)) {
                return Optional.of(List.copyOf(path));
            }
        }
        return Optional.empty();
    }

    private boolean visit(int blank, int before, int budget, int estimate) {
        boolean found = estimate == 0;
        for (int direction = 0; direction < 4 && !found; direction++) {
            int from = beside(blank, direction);
            if (from >= 0 && from != before) {
                int next = estimate + slide(from, blank);
                found = next < budget && visit(from, blank, budget - 1, next);
                tiles[from] = tiles[blank];
                tiles[blank] = 0;
            }
        }
        if (found) {
            path.push(IntStream.range(0, rows)
                    .mapToObj(row -> Arrays.copyOfRange(tiles, row * columns, (row + 1) * columns))
                    .toArray(int[][]::new));
        }
        return found;
    }

    /**
     * Moves a tile, and returns the change in the estimate. Only the line across the move that is its home can change.
     */
    private int slide(int from, int to) {
        int target = home[tiles[from]];
        boolean sideways = from / columns == to / columns;
        int before = between(from, target) + conflictsAcross(target, sideways);
        tiles[to] = tiles[from];
        tiles[from] = 0;
        return between(to, target) + conflictsAcross(target, sideways) - before;
    }

    private int conflictsAcross(int cell, boolean sideways) {
        return sideways ? conflicts(cell % columns, columns, rows) : conflicts(cell - cell % columns, 1, columns);
    }

    /** Of the tiles that belong in a line, all but the longest run in order must leave it and come back. */
    private int conflicts(int first, int step, int length) {

        int longest = 0;
        int members = 0;
        for (int cell = first; cell < first + step * length; cell += step) {
            int offset = home[tiles[cell]] - first;
            if (tiles[cell] != 0 && offset >= 0 && offset < step * length && offset % step == 0) {
                int place = -Arrays.binarySearch(leastEnds, 0, longest, offset) - 1;
                leastEnds[place] = offset;
                longest = Math.max(longest, place + 1);
                members++;
            }
        }
        return 2 * (members - longest);
    }

    private int beside(int cell, int direction) {
        return switch (direction) {
            case 0 -> cell - columns;
            case 1 -> cell + columns < tiles.length ? cell + columns : -1;
            case 2 -> cell % columns > 0 ? cell - 1 : -1;
            default -> cell % columns < columns - 1 ? cell + 1 : -1;
        };
    }

    private int between(int cell, int other) {
        return Math.abs(cell / columns - other / columns) + Math.abs(cell % columns - other % columns);
    }

    private int blank() {
        return IntStream.range(0, tiles.length)
                .filter(cell -> tiles[cell] == 0)
                .findFirst()
                .orElseThrow();
    }
}
