package org.tilejudge.formats;

import java.util.StringTokenizer;
import org.tilejudge.api.Board;
import org.tilejudge.message.Message;

/** How an input writes its puzzles. */
public enum Layout {
    /** {@code 283164705 123804765}. */
    START_AND_GOAL {
        @Override
        Puzzle read(String line, Board goal) {
            StringTokenizer words = new StringTokenizer(line, " \t\u00a0\u3000");
            if (words.countTokens() != 2) {
                throw new FormatException(Message.of("format.start-and-goal"));
            }
            return new Puzzle(board(words.nextToken(), goal), board(words.nextToken(), goal));
        }

        @Override
        String write(Puzzle puzzle) {
            return compact(puzzle.start()) + " " + compact(puzzle.goal());
        }
    },

    /** {@code 2 3 4 1 5 x 7 6 8}, with slashes between the rows of a board that isn't square. */
    SPACED {
        @Override
        String write(Puzzle puzzle) {
            Board start = puzzle.start();
            String rows = start.toString().replace("/", start.rows() == start.columns() ? " " : " / ");
            return (" " + rows + " ").replace(" 0 ", " x ").strip();
        }
    },

    /** {@code 283104765}. */
    COMPACT {
        @Override
        String write(Puzzle puzzle) {
            return compact(puzzle.start());
        }
    },

    /** {@code 2 3 4 1 5 0 7 6 8}. */
    NUMBERS {
        @Override
        String write(Puzzle puzzle) {
            return SPACED.write(puzzle).replace('x', '0');
        }
    },

    /** {@code [[1,2,3],[4,0,5]]}. */
    BRACKETS {
        @Override
        String write(Puzzle puzzle) {
            return "[[" + puzzle.start().toString().replace(" ", ",").replace("/", "],[") + "]]";
        }
    },

    /** A line for each row. */
    GRID {
        @Override
        String write(Puzzle puzzle) {
            return puzzle.start().toString().replace('/', '\n');
        }
    },

    /** The number of boards, and then each as {@link #SPACED}, after an empty line. */
    COUNTED_SPACED {
        @Override
        String write(Puzzle puzzle) {
            return "\n" + SPACED.write(puzzle);
        }
    },

    /** The number of boards, and then each as a {@link #GRID}. */
    COUNTED_GRID {
        @Override
        String write(Puzzle puzzle) {
            return GRID.write(puzzle);
        }
    };

    /** Writes a board as one word: {@code 283104765} or {@code 123/405}, and with commas above ten cells. */
    public static String compact(Board board) {
        int[] tiles = board.tiles();
        if (tiles.length > 10 || board.rows() == 1) {
            return board.toString().replace(' ', ',');
        }
        StringBuilder word = new StringBuilder();
        for (int cell = 0; cell < tiles.length; cell++) {
            boolean endsRow = cell > 0 && cell % board.columns() == 0 && board.rows() != board.columns();
            word.append(endsRow ? "/" : "").append(tiles[cell]);
        }
        return word.toString();
    }

    Puzzle read(String line, Board goal) {
        return new Puzzle(board(line, goal), goal);
    }

    abstract String write(Puzzle puzzle);

    /** Tells whether an input starts with the number of its boards. */
    public boolean isCounted() {
        return this == COUNTED_SPACED || this == COUNTED_GRID;
    }

    int linesOf(Board goal) {
        return this == GRID || this == COUNTED_GRID ? goal.rows() : 1;
    }

    private static Board board(String text, Board goal) {
        Board board = Board.parse(text);
        if (board.rows() != goal.rows() || board.columns() != goal.columns()) {
            throw new FormatException(
                    Message.of("format.other-shape", goal.rows(), goal.columns(), board.rows(), board.columns()));
        }
        return board;
    }
}
