package org.tilejudge.reference;

import org.tilejudge.api.Board;
import org.tilejudge.api.InvalidBoardException;

/** The boards that an algorithm can take. */
enum Shapes {
    THREE_BY_THREE(9, "3x3 boards only"),
    /** As far as an array with a place for every board stays small. */
    UP_TO_TEN_CELLS(10, "boards of up to ten cells"),
    /** As far as a board fits a {@code long}. */
    UP_TO_SIXTEEN_CELLS(16, "boards of up to sixteen cells");

    private final int mostCells;
    private final String description;

    Shapes(int mostCells, String description) {
        this.mostCells = mostCells;
        this.description = description;
    }

    /** Packs the boards, or refuses them in the name of the algorithm. */
    PackedPuzzle pack(String algorithm, Board start, Board goal) {
        if (start.rows() != goal.rows() || start.columns() != goal.columns()) {
            throw new InvalidBoardException(
                    "the board is " + shape(start) + " but the goal is " + shape(goal) + "; give both the same shape",
                    "board.shapes-differ",
                    shape(start),
                    shape(goal));
        }
        if (!includes(start.rows(), start.columns())) {
            throw new InvalidBoardException(
                    algorithm + " takes " + description + ", not " + shape(start),
                    refusalKey(),
                    algorithm,
                    shape(start));
        }
        return new PackedPuzzle(Grid.of(start.rows(), start.columns()), States.pack(start), States.pack(goal));
    }

    private String refusalKey() {
        return switch (this) {
            case THREE_BY_THREE -> "board.solver.three-by-three";
            case UP_TO_TEN_CELLS -> "board.solver.ten-cells";
            case UP_TO_SIXTEEN_CELLS -> "board.solver.sixteen-cells";
        };
    }

    private boolean includes(int rows, int columns) {
        return this == THREE_BY_THREE ? rows == 3 && columns == 3 : rows * columns <= mostCells;
    }

    private static String shape(Board board) {
        return board.rows() + "x" + board.columns();
    }
}
