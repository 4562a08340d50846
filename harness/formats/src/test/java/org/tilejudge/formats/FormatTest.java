package org.tilejudge.formats;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.catchThrowable;

import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import net.jqwik.api.constraints.CharRange;
import net.jqwik.api.constraints.Chars;
import net.jqwik.api.constraints.StringLength;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;
import org.tilejudge.api.Board;
import org.tilejudge.api.Move;

class FormatTest {

    private static final Board GOAL = Board.parse("123456780");

    @Provide
    Arbitrary<Board> boards() {
        return Arbitraries.shuffle(0, 1, 2, 3, 4, 5, 6, 7, 8)
                .map(tiles -> Board.of(
                        3, 3, tiles.stream().mapToInt(Integer::intValue).toArray()));
    }

    @ParameterizedTest
    @CsvSource({"START_AND_GOAL, 283164705 123456780", "SPACED, 2 8 3 1 6 4 7 x 5", "COMPACT, 283164705"})
    void inputsAreWrittenAsTheirJudgesDo(Layout layout, String line) {
        Format format = new Format(layout, Notation.MOVES, "-1", GOAL);
        assertThat(format.writeInput(List.of(new Puzzle(Board.parse("283164705"), GOAL))))
                .isEqualTo(line + "\n");
    }

    @Property(seed = "1", tries = 200)
    void anInputReadsBack(@ForAll Layout layout, @ForAll("boards") Board start) {
        Format format = new Format(layout, Notation.MOVES, "-1", GOAL);
        List<Puzzle> puzzles = List.of(new Puzzle(start, GOAL), new Puzzle(GOAL, GOAL));
        assertThat(format.readInput(format.writeInput(puzzles))).isEqualTo(puzzles);
    }

    @ParameterizedTest
    @EnumSource(Layout.class)
    void aBoardThatIsNotSquareReadsBack(Layout layout) {
        Board goal = Board.parse("1234/5670");
        Format format = new Format(layout, Notation.MOVES, "-1", goal);
        List<Puzzle> puzzles = List.of(new Puzzle(goal.move(Move.UP), goal));
        assertThat(format.readInput(format.writeInput(puzzles))).isEqualTo(puzzles);
    }

    @Property(seed = "2", tries = 200)
    void anAnswerReadsBack(@ForAll Notation notation, @ForAll List<Move> moves) {
        Format format = new Format(Layout.COMPACT, notation, "unsolvable", GOAL);
        Answer expected = notation == Notation.LENGTH ? new Answer.Length(moves.size()) : new Answer.Moves(moves);
        assertThat(format.readAnswer(format.writeAnswer(Optional.of(moves)))).isEqualTo(expected);
        assertThat(format.readAnswer(format.writeAnswer(Optional.empty()))).isEqualTo(new Answer.Unreachable());
    }

    @Property(seed = "3", tries = 3000)
    void anyLineIsReadOrRefusedWithAReason(
            @ForAll Layout layout,
            @ForAll Notation notation,
            @ForAll
                    @StringLength(max = 24)
                    @CharRange(from = '0', to = '9')
                    @Chars({' ', '-', 'u', 'R', 'x', '/', '\n', '五', '\ud800'})
                    String line) {
        Format format = new Format(layout, notation, "-1", GOAL);
        for (Throwable refusal : Arrays.asList(
                catchThrowable(() -> format.readAnswer(line)), catchThrowable(() -> format.readInput(line)))) {
            assertThat(refusal == null || refusal.getClass() == FormatException.class)
                    .as("%s", refusal)
                    .isTrue();
        }
    }

    @Test
    void aReplayStopsBeforeTheFirstIllegalMove() {
        Replay replay = Replay.of(new Puzzle(Board.parse("123456708"), GOAL), Letters.read("rrl"));
        assertThat(replay.played()).isEqualTo(1);
        assertThat(replay.reached()).isEqualTo(GOAL);
        assertThat(replay.solves()).isFalse();
    }
}
