package org.tilejudge.judge.check;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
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

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "FEFF | %s1 r | \"<U+FEFF byte-order mark, BOM>1 r\" is no answer",
                "00A0 | 1%sr | \"1<U+00A0 NO-BREAK SPACE>r\"",
                "3000 | 1%sr | <U+3000 IDEOGRAPHIC SPACE>",
                "0000 | 1 r%s | \"1 r<U+0000 NULL>\" is no answer: '<U+0000 NULL>' is no move",
                "001B | %s[32m1 r | <U+001B ESCAPE>[32m",
                "200B | 1 r%n%s | after the last answer, with \"<U+200B ZERO WIDTH SPACE>\""
            })
    void anInvisibleCharacterIsNamed(String hex, String output, String message) {
        String printed = output.formatted(Character.toString(Integer.parseInt(hex, 16)));

        Check.Wrong wrong = (Check.Wrong) check(EIGHT, "123456708 123456780", printed);

        assertThat(wrong.message().english()).contains(message);
    }

    @Test
    void aComparisonOfTokensNamesThemToo() {
        assertThat(differences("5", "\uFEFF5")).contains("\"<U+FEFF byte-order mark, BOM>5\" where \"5\"");
        assertThat(differences("u".repeat(99), "u".repeat(99) + "\u200B")).contains("u...<U+200B ZERO WIDTH SPACE>");
        assertThat(differences("5", "5" + "\0".repeat(5))).contains("<U+0000 NULL><U+0000>\"");
        assertThat(differences("5 6", "5\t6")).contains("\"<U+0009 CHARACTER TABULATION>\" where \" \"");
    }

    private static String differences(String answer, String output) {
        Check check = TokenCheck.of(List.of("space_change_sensitive")).check(answer, output);
        return ((Check.Wrong) check).message().english();
    }

    @Property(seed = "1", tries = 500)
    void anyOutputGetsAnAnswerAndNoException(
            @ForAll @Chars({'u', 'd', 'l', 'r', ' ', '\n', '-', '0', '1', '5', '9', '棋', '\0'}) String output) {
        assertThat(check(EIGHT, THREE, output)).isInstanceOf(Check.Wrong.class);
    }
}
