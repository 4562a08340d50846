package org.tilejudge.hints;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.Duration;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.tilejudge.judge.Effort;
import org.tilejudge.judge.Isolation;
import org.tilejudge.judge.Job;
import org.tilejudge.judge.Problem;
import org.tilejudge.judge.Result;
import org.tilejudge.judge.Size;
import org.tilejudge.judge.Submission;
import org.tilejudge.judge.TestCase;
import org.tilejudge.judge.TestResult;
import org.tilejudge.judge.Verdict;
import org.tilejudge.judge.problem.Problems;
import org.tilejudge.puzzle.ShortestPaths;

/** The judge here only works out times, so the outcome is the same on any machine. */
class BudgetTest {
    private static final Problem EIGHT = Problems.named("eight");
    private static final Duration LIMIT = EIGHT.limits().time();

    /** The distance at which the solver needs all of the time limit. */
    private static final double LAST_IN_TIME = 20.1;

    private Duration spent = Duration.ZERO;

    @ParameterizedTest
    @ValueSource(doubles = {1.05, 1.3, 1.7, 2.6, 4})
    void aSolverThatSlowsDownHasAFailingBoardHoweverGraduallyItDoes(double growth) {
        assertThat(diagnose(growth).smallest()).isNotNull().satisfies(failure -> {
            assertThat(failure.verdict()).isEqualTo(Verdict.TLE);
            assertThat(failure.distance()).isGreaterThan((int) LAST_IN_TIME);
        });
        assertThat(spent).isLessThan(LIMIT.multipliedBy(8));
    }

    @Test
    void aSolverThatIsAlwaysJustInTimeHasNone() {
        assertThat(diagnose(1)).isEqualTo(Diagnosis.NONE);
        assertThat(spent).isEqualTo(LIMIT.multipliedBy(7));
    }

    /** Diagnoses a right solver whose time grows by this factor with each move. */
    private Diagnosis diagnose(double growth) {
        Diagnoser diagnoser = new Diagnoser(job -> {
            List<TestResult> tests = job.problem().tests().stream()
                    .map(test -> run(test, job.problem().limits().time(), growth))
                    .toList();
            Verdict verdict =
                    Verdict.overall(tests.stream().map(TestResult::verdict).toList());
            return new Result(verdict, 0, Isolation.JVM, "", "A", List.of(), tests, List.of(), "", null, List.of());
        });
        return diagnoser.probe(Job.of(Submission.ofSource("A.java", "class A {}"), EIGHT), List.of());
    }

    private TestResult run(TestCase test, Duration allowed, double growth) {
        int distance = ShortestPaths.distance(
                        EIGHT.format().readInput(test.input()).get(0))
                .orElse(0);
        Duration needed = Duration.ofMillis((long) (LIMIT.toMillis() * Math.pow(growth, distance - LAST_IN_TIME)));
        boolean late = needed.compareTo(allowed) > 0;
        Duration cpu = late ? allowed : needed;
        spent = spent.plus(cpu);
        return new TestResult(
                test.name(),
                late ? Verdict.TLE : Verdict.AC,
                0,
                cpu,
                Size.mib(1),
                "",
                null,
                null,
                "",
                "",
                "",
                Effort.UNKNOWN);
    }
}
