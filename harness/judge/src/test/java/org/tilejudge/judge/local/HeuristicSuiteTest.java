package org.tilejudge.judge.local;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.tilejudge.api.Board;
import org.tilejudge.judge.Fixtures;
import org.tilejudge.judge.Job;
import org.tilejudge.judge.Judge;
import org.tilejudge.judge.Limits;
import org.tilejudge.judge.Problem;
import org.tilejudge.judge.Question;
import org.tilejudge.judge.Result;
import org.tilejudge.judge.Submission;
import org.tilejudge.judge.TestResult;
import org.tilejudge.judge.Verdict;
import org.tilejudge.judge.reason.Reasons;

/** On 2x3 boards, of which there are only 360. */
class HeuristicSuiteTest {

    @AutoClose
    private static final Judge JUDGE = Fixtures.judge();

    private static final String MISPLACED =
            "int n = 0; for (int i = 0; i < 6; i++) { if (b.tiles()[i] != 0 && b.tiles()[i] != g.tiles()[i]) n++; }";

    private static TestResult judge(Question.Estimates.Aim aim, String reference, String body) {
        Submission heuristic = Submission.ofSource(
                "H.java",
                "import org.tilejudge.api.*; public class H implements Heuristic {"
                        + " public int estimate(Board b, Board g) { " + body + " } }");
        Question asked = new Question.Estimates(Board.parse("123/450"), aim, reference);
        Result result = JUDGE.judge(Job.of(heuristic, Problem.of("h", "", asked, Limits.DEFAULT, List.of())));
        assertThat(result.tests())
                .as(result.message())
                .singleElement()
                .extracting(TestResult::verdict, TestResult::score)
                .containsExactly(result.verdict(), result.score());
        return result.tests().get(0);
    }

    private static TestResult againstManhattan(String body) {
        return judge(Question.Estimates.Aim.FEW_NODES, "manhattan", body);
    }

    @Test
    void anAdmissibleOneEarnsHalfAndMoreForFewNodes() {
        TestResult weaker = againstManhattan(MISPLACED + " return n;");

        assertThat(weaker.verdict()).isEqualTo(Verdict.AC);
        assertThat(weaker.score()).isStrictlyBetween(0.5, 1.0);
        assertThat(judge(Question.Estimates.Aim.FEW_NODES, "misplaced", MISPLACED + " return n;")
                        .score())
                .isEqualTo(1);
    }

    @Test
    void oneThatGuessesTooHighIsShownTheNearestSuchBoard() {
        TestResult test = againstManhattan(MISPLACED + " return 2 * n;");

        assertThat(test.verdict()).isEqualTo(Verdict.WA);
        assertThat(test.message()).startsWith("it guesses too high").endsWith("with 2 where the distance is 1");
    }

    @ParameterizedTest
    @ValueSource(strings = {"return 0;", "return b.equals(g) ? 0 : 1;", "return -b.blank();"})
    void aConstantEarnsNothing(String body) {
        TestResult test = againstManhattan(body);

        assertThat(test.score()).isZero();
        assertThat(Reasons.says(test, Reasons.CONSTANT_ESTIMATE)).isTrue();
    }

    @ParameterizedTest
    @CsvSource({"misplaced, AC", "manhattan, WA"})
    void theSameValuesAreWantedOnEveryBoard(String reference, Verdict verdict) {
        assertThat(judge(Question.Estimates.Aim.SAME_VALUES, reference, MISPLACED + " return n;")
                        .verdict())
                .isEqualTo(verdict);
    }

    @Test
    void aCrashNamesItsBoardAndItsException() {
        TestResult test =
                againstManhattan("if (b.blank() == 4) throw new IllegalStateException(\"on: four\"); return 0;");

        assertThat(test.message()).startsWith("on 123/405: ");
        assertThat(Reasons.thrown(test)).contains(new Reasons.Thrown("IllegalStateException", "on: four"));
    }
}
