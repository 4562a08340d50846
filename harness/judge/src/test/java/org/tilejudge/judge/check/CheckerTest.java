package org.tilejudge.judge.check;

import static org.assertj.core.api.Assertions.assertThat;

import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.Chars;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.tilejudge.judge.Fixtures;
import org.tilejudge.judge.Problem;
import org.tilejudge.judge.TestCase;
import org.tilejudge.judge.TestResult;
import org.tilejudge.judge.problem.Problems;

class CheckerTest {

    private static final Problem EIGHT = Problems.named("eight");
    private static final Problem POJ = Problems.named("poj1077");
    private static final String THREE = "283164705 123804765\n123456780 123456780\n213456780 123456780\n";

    private static Check check(Problem problem, String input, String output) {
        return new Checker(problem.puzzles(), TestCase.of("t", input)).check(output);
    }

    @ParameterizedTest
    @ValueSource(strings = {"5 uuldr\n0\n-1\n", "5 UULDR\r\n0 \r\n-1", "\n 5\tuuldr \n\n0\n-1\n\n"})
    void spacingCaseAndLineEndsDontMatter(String output) {
        assertThat(check(EIGHT, THREE, output)).isEqualTo(new Check.Right(1, new TestResult.Lengths(5, 5)));
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "4 uuldr;0;-1 | 1 | the count is 4 but 5 moves follow",
                "5 uuldr;0 | 3 | 2 answers for 3 boards",
                "5 uuldr;-1;-1 | 2 | there is one of 0 moves",
                "5 uuldr;0;1 l | 3 | no moves lead to this goal",
                "5 u,u,l,d,r;0;-1 | 1 | ',' is no move",
                "1 d;0;-1 | 1 | move 1 of 1, down, takes the blank off the board"
            })
    void theFirstWrongBoardIsNamed(String output, int board, String message) {
        Check.Wrong wrong = (Check.Wrong) check(EIGHT, THREE, output.replace(';', '\n'));
        assertThat(wrong.message().english()).contains(message);
        assertThat(wrong.mistake().board()).isEqualTo(board);
    }

    @Test
    void aLoopOnASolvedBoardIsValidAndScoresNothingByRatio() {
        assertThat(check(EIGHT, "123456780 123456780", "2 lr"))
                .isEqualTo(new Check.Right(0, new TestResult.Lengths(2, 0)));
    }

    @ParameterizedTest
    @ValueSource(strings = {"r\n", "\nr\n", "lr\nr\n"})
    void aSolvedBoardMayBeAnsweredByNothingWhereMovesStandAlone(String output) {
        assertThat(check(POJ, "1 2 3 4 5 6 7 8 x\n" + Fixtures.ONE_MOVE, output))
                .isInstanceOf(Check.Right.class);
    }

    @Property(seed = "1", tries = 500)
    void anyOutputGetsAnAnswerAndNoException(
            @ForAll @Chars({'u', 'd', 'l', 'r', ' ', '\n', '-', '0', '1', '5', '9', '棋', '\0'}) String output) {
        assertThat(check(EIGHT, THREE, output)).isInstanceOf(Check.Wrong.class);
    }
}
