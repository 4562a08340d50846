package org.tilejudge.puzzle;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.tilejudge.api.Board;

/** Fills a table by breadth-first search from its goal. Moves can be undone, so from the goal is as far as to it. */
final class TableSearch {

    private static final byte UNSEEN = -1;

    private final StateSpace space;
    private final int[][] neighbours;
    private final byte[] distances;
    private final int[] queue;
    private int queued;

    private TableSearch(StateSpace space) {
        this.space = space;
        neighbours = neighbours(Shape.of(space.goal()));
        distances = new byte[space.size()];
        queue = new int[space.size()];
        Arrays.fill(distances, UNSEEN);
    }

    static DistanceTable run(StateSpace space) {
        return new TableSearch(space).search();
    }

    private DistanceTable search() {
        List<Integer> layerSizes = new ArrayList<>();
        visit(space.goal().tiles(), 0);
        int next = 0;
        while (next < queued) {
            int layerEnd = queued;
            layerSizes.add(layerEnd - next);
            while (next < layerEnd) {
                expand(queue[next++]);
            }
        }
        return new DistanceTable(space, layerSizes, distances);
    }

    private void expand(int index) {
        int[] tiles = space.tilesAt(index);
        int blank = space.blankAt(index);
        for (int cell : neighbours[blank]) {
            Tiles.swap(tiles, blank, cell);
            visit(tiles, distances[index] + 1);
            Tiles.swap(tiles, blank, cell);
        }
    }

    private void visit(int[] tiles, int distance) {
        int index = space.indexOf(tiles);
        if (distances[index] == UNSEEN) {
            distances[index] = (byte) distance;
            queue[queued++] = index;
        }
    }

    /** For each cell of the blank, the cells it can go to. */
    private static int[][] neighbours(Shape shape) {
        int[][] neighbours = new int[shape.cells()][];
        for (int cell = 0; cell < neighbours.length; cell++) {
            Board board = shape.goalWithBlankAt(cell);
            neighbours[cell] = board.moves().stream()
                    .map(board::move)
                    .mapToInt(Board::blank)
                    .toArray();
        }
        return neighbours;
    }
}
