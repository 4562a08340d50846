package org.tilejudge.judge.internal.answer;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.tilejudge.api.Board;
import org.tilejudge.api.Move;
import org.tilejudge.formats.Answer;
import org.tilejudge.formats.Letters;
import org.tilejudge.formats.Puzzle;
import org.tilejudge.formats.Replay;
import org.tilejudge.judge.RunDescription;
import org.tilejudge.judge.RunDescription.Form;
import org.tilejudge.puzzle.BoardGenerator;
import org.tilejudge.puzzle.Shape;
import org.tilejudge.puzzle.ShortestPaths;

class AnswerReaderTest {
    /** The blank goes up, up, left, down and right. The tiles 6, 8, 2, 1 and 8 slide. */
    private static final Puzzle PUZZLE = new Puzzle(Board.parse("283164705"), Board.parse("123804765"));

    private static final Answer PATH = new Answer.Moves(Letters.read("uuldr"));

    /** Each has the text before a row, between tiles, after a row, between rows, and for the blank. */
    @ParameterizedTest
    @ValueSource(
            strings = {
                "~ ~~\n~0",
                "~ ~ ~\n~ ",
                "~\t~\t~\n~",
                "~~~\n~0",
                "~~~\n~ ",
                "| ~ | ~ |~\n+---+---+---+\n~ ",
                "[~, ~]~\n~_",
                "* ~ ~ *~\n~x",
                "~ ~~\n\n~9",
                "~ ~~\r\n~-1",
                "~~~~0",
                "~~~~x",
                "~~~ ~b",
                "~ ~~ ~*",
                "~, ~~, ~_",
                "[~, ~]~, ~0",
                "~-~~-~0",
                "~ ~~ / ~□",
                "\u001b[31m~　~\u001b[0m~\n~０",
                "~ ~   h = 12~\n~0"
            })
    void aRunOfBoardsIsReadInAnySpellingAndEitherDirection(String spelling) {
        String[] parts = spelling.split("~", -1);
        for (int seed = 0; seed < 20; seed++) {
            Board goal = new BoardGenerator(PUZZLE.goal(), seed).reachable();
            Puzzle puzzle = new Puzzle(new BoardGenerator(goal, seed).at(3 + seed), goal);
            List<Move> moves = ShortestPaths.path(puzzle).orElseThrow();
            List<String> boards = new ArrayList<>();
            for (int step = 0; step <= moves.size(); step++) {
                Board board = Replay.of(puzzle, moves.subList(0, step)).reached();
                boards.add("Step " + step + ", f = 31:\n" + spelled(board, parts) + "\n");
            }
            if (seed % 2 == 1) {
                Collections.reverse(boards);
            }
            String output = "Enter 9 tiles, like 1 2 3 4 5 6 7 8 0\n" + String.join("", boards) + "Nodes: 1234\n";

            assertThat(answer(puzzle, output, Form.ANY)).as(output).isEqualTo(new Answer.Moves(moves));
        }
    }

    @Test
    void largeBoardsMayBeAlignedToEitherSideOrNotAtAll() {
        Board goal = new Shape(4, 4).goal();
        Puzzle puzzle = new Puzzle(goal.move(Move.UP).move(Move.LEFT), goal);
        for (String cell : List.of("%3s", "%-3s", "%s\t", "|%s", "%s ")) {
            String output = Stream.of(puzzle.start(), goal.move(Move.UP), goal)
                    .flatMap(board -> board.toString().replace('/', '\n').lines())
                    .map(row -> Arrays.stream(row.split(" "))
                            .map(tile -> cell.formatted(tile.equals("0") ? "" : tile))
                            .collect(joining()))
                    .collect(joining("\n"));

            assertThat(answer(puzzle, output, Form.BOARDS)).isEqualTo(new Answer.Moves(Letters.read("rd")));
        }
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "5 uuldr",
                "Enter the tiles from left to right\nPath: [UP, UP, LEFT, DOWN, RIGHT]\nAll right!",
                "Board: Up\nUp\nLeft\nDown\nRight",
                "Move 1: U\ncost 4\nMove 2: U\ncost 3\nMove 3: L\ncost 2\nMove 4: D\ncost 1\nMove 5: R",
                "UpUpLeftDownRight",
                "First up\nThen up\nThen left\nThen down\nFinally right",
                "1st: Up\n-\n2nd: Up\n-\n3rd: Left\n-\n4th: Down\n-\n5th: Right",
                "north north west south east",
                "↑↑←↓→",
                "步骤如下：上上左下右",
                "第1步：空格向上移动\n第2步：空格向上移动\n第3步：空格向左移动\n第4步：空格向下移动\n第5步：空格向右移动",
                "slide 6 down\nslide 8 down\nslide 2 right\nslide 1 up\nslide 8 left",
                "Tiles for 5 moves: 6 8 2 1 8",
                "1. tile 6\n2. tile 8\n3. tile 2\n4. tile 1\n5. tile 8",
                "BFS\nuuldr\nDFS\nlruuldr",
                "283104765 203184765 023184765 123084765 123804765",
                "283164705 -> 283104765\n283104765 -> 203184765\n203184765 -> 23184765\n123084765\n123804765",
                "2 8 3   2 8 3   2 0 3\n1 6 4   1 0 4   1 8 4\n7 0 5   7 6 5   7 6 5\n\n"
                        + "0 2 3 -> 1 2 3 -> 1 2 3\n1 8 4 -> 0 8 4 -> 8 0 4\n7 6 5 -> 7 6 5 -> 7 6 5"
            })
    void aPathIsReadAsPeoplePrintIt(String output) {
        assertThat(answer(PUZZLE, output, Form.ANY)).isEqualTo(PATH);
    }

    @Test
    void boardsWithAGapAreNoPath() {
        String output = "283164705 283104765 283164750 203184765 023184765 123084765 123804765";

        assertThat(read(PUZZLE, output, Form.ANY).remark().english())
                .contains("7 boards", "no unbroken run", "after 1 move, at 283104765");
    }

    @ParameterizedTest
    @ValueSource(strings = {"uuldru", "rdluu", "l r l r u u l d r d u u", "283164705\n123804765", "5"})
    void whatOnlyHoldsAPathOrHintsAtOneIsNone(String output) {
        assertThat(read(PUZZLE, output, Form.ANY) instanceof Reading.Answered answered && answered.solves(PUZZLE))
                .isFalse();
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "Unsolvable puzzle", "No solution possible", "This can't be solved", "Solution not found", "-1",
                "solvable: false", "The goal is not reachable", "无解", "无法到达目标状态", "搜索失败"
            })
    void theUsualWordsForUnsolvableAreKnown(String output) {
        assertThat(answer(PUZZLE, output, Form.BOARDS)).isEqualTo(new Answer.Unreachable());
    }

    @Test
    void noMovesAnswersASolvedBoardAndALoopCounts() {
        Puzzle solved = new Puzzle(PUZZLE.goal(), PUZZLE.goal());

        assertThat(answer(solved, "Already done", Form.ANY)).isEqualTo(new Answer.Moves(List.of()));
        assertThat(answer(solved, "123804765 103824765 123804765", Form.ANY))
                .isEqualTo(new Answer.Moves(Letters.read("ud")));
        assertThat(answer(solved, "Moves are up, down, left, right. Fill it left to right.", Form.ANY))
                .isEqualTo(new Answer.Moves(List.of()));
        assertThat(answer(solved, "No solution", Form.ANY)).isEqualTo(new Answer.Unreachable());
    }

    @ParameterizedTest
    @ValueSource(strings = {"Already solved, no solution needed", "You don't need to solve it", "Step 0, parent: -1"})
    void thatNothingIsToBeDoneIsNoClaimThatNothingCanBe(String output) {
        Puzzle solved = new Puzzle(PUZZLE.goal(), PUZZLE.goal());

        assertThat(answer(solved, output, Form.ANY)).isEqualTo(new Answer.Moves(List.of()));
    }

    @Test
    void aCountIsTheFirstNumberBehindItsLabel() {
        String output = "depth 0\ndepth 5\nNodes: 15\nMoves:  5.0\n共5步\n5\n";

        assertThat(PrintedCount.linesFor(5, output)).containsExactly("Moves:  <count>", "共<count>", "");
        assertThat(PrintedCount.in("moves : 7\nMoves: 12 in all", "Moves: <count>"))
                .hasValue(12);
    }

    private static String spelled(Board board, String[] parts) {
        return IntStream.range(0, board.rows())
                .mapToObj(row -> IntStream.range(0, board.columns())
                        .mapToObj(column -> board.tile(row, column) == 0 ? parts[4] : "" + board.tile(row, column))
                        .collect(joining(parts[1], parts[0], parts[2])))
                .collect(joining(parts[3]));
    }

    private static Reading read(Puzzle puzzle, String output, Form form) {
        return new AnswerReader(puzzle, output, output).read(new RunDescription.Output(form, "", "", ""));
    }

    private static Object answer(Puzzle puzzle, String output, Form form) {
        Reading reading = read(puzzle, output, form);
        return reading instanceof Reading.Answered answered ? answered.answer() : reading;
    }
}
