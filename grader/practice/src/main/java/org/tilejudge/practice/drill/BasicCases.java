package org.tilejudge.practice.drill;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.tilejudge.api.Board;
import org.tilejudge.puzzle.BoardGenerator;
import org.tilejudge.puzzle.Parity;
import org.tilejudge.puzzle.Ranks;
import org.tilejudge.puzzle.Shape;

/** The tests of the drills that come before any search. */
final class BasicCases {

    static final long SEED = 8;

    static final int LONGEST_PERMUTATION = 12;

    private BasicCases() {}

    /** The blank in every cell, also of boards that aren't square. */
    static Cases neighbours() {
        List<TestCall> hidden = new ArrayList<>();
        for (Board goal : goals("3x3", "2x3", "3x2", "2x2", "4x4")) {
            BoardGenerator boards = new BoardGenerator(goal, SEED);
            for (int cell = 0; cell < goal.tiles().length; cell++) {
                int blank = cell;
                hidden.add(neighbours(Stream.generate(boards::reachable)
                        .filter(board -> board.blank() == blank)
                        .findFirst()
                        .orElseThrow()));
            }
        }
        return Cases.small(List.of(neighbours(Board.parse("123456780"))), hidden);
    }

    /** Odd widths come first, so that the first failure on an even one points at the blank's row. */
    static Cases solvable() {
        List<TestCall> hidden = new ArrayList<>();
        for (Board usual : goals("3x3", "2x3", "5x5", "2x2", "4x4", "3x2", "3x4")) {
            BoardGenerator others = new BoardGenerator(usual, SEED);
            for (Board goal : List.of(usual, others.unreachable(), others.reachable())) {
                BoardGenerator boards = new BoardGenerator(goal, SEED + 1);
                hidden.add(solvable(goal, goal));
                for (int pair = 0; pair < 3; pair++) {
                    hidden.add(solvable(boards.reachable(), goal));
                    hidden.add(solvable(boards.unreachable(), goal));
                }
            }
        }
        return Cases.small(
                List.of(
                        solvable(Board.parse("123405786"), Board.parse("123456780")),
                        solvable(Board.parse("213456780"), Board.parse("123456780"))),
                hidden);
    }

    /** Twelve is the longest permutation whose rank fits an {@code int}, and too long for a list of all. */
    static Cases rank() {
        List<TestCall> hidden = new ArrayList<>();
        Random random = new Random(SEED);
        int count = 1;
        for (int length = 1; length <= LONGEST_PERMUTATION; length++) {
            count *= length;
            for (int rank : IntStream.concat(
                            IntStream.of(0, count - 1),
                            IntStream.of(random.nextInt(count), random.nextInt(count), random.nextInt(count)))
                    .distinct()
                    .toArray()) {
                hidden.addAll(bothWays(rank, length));
            }
        }
        return Cases.small(bothWays(3, 3), hidden);
    }

    static TestCall neighbours(Board board) {
        return TestCall.of(Signature.NEIGHBOURS, new AllNeighbours(board), board, board.columns());
    }

    static TestCall solvable(Board start, Board goal) {
        return TestCall.of(
                Signature.SOLVABLE, Expectation.Exactly.of(Parity.reachable(start, goal)), start, goal, goal.columns());
    }

    static List<TestCall> bothWays(int rank, int length) {
        Object permutation = Ranks.board(new Shape(1, length), rank).tiles();
        return List.of(
                TestCall.of(Signature.RANK, Expectation.Exactly.of(rank), permutation),
                TestCall.of(Signature.UNRANK, Expectation.Exactly.of(permutation), rank, length));
    }

    private static List<Board> goals(String... shapes) {
        return Arrays.stream(shapes).map(shape -> Shape.parse(shape).goal()).toList();
    }
}
