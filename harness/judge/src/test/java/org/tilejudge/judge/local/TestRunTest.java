package org.tilejudge.judge.local;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.Duration;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.tilejudge.judge.Fixtures;
import org.tilejudge.judge.Problem;
import org.tilejudge.judge.Size;
import org.tilejudge.judge.TestCase;
import org.tilejudge.judge.TestResult;
import org.tilejudge.judge.Verdict;
import org.tilejudge.judge.internal.program.EntryPoint;
import org.tilejudge.judge.internal.sandbox.RunOutcome;
import org.tilejudge.judge.problem.Problems;
import org.tilejudge.worker.wire.Ending;
import org.tilejudge.worker.wire.Usage;

class TestRunTest {

    private static TestResult judge(Ending.Kind ending, int millis, int mebibytes) {
        Problem problem = Problems.named("acwing845");
        TestRun testRun = new TestRun(
                problem, TestCase.of("t", Fixtures.ONE_MOVE), EntryPoint.Kind.PROGRAM, OutputCheck.of(problem));
        return testRun.judge(new RunOutcome(
                Ending.of(ending),
                new Usage(Duration.ofMillis(millis), Size.mib(mebibytes).bytes()),
                "1\n",
                "",
                1));
    }

    @ParameterizedTest
    @CsvSource({
        "FINISHED, 2399, 51, AC, ''",
        "FINISHED, 2400, 1, AC, within 20% of the time limit (under it)",
        "FINISHED, 1, 65, AC, within 20% of the memory limit (over it)",
        "FINISHED, 3000, 52, AC, within 20% of the time limit (under it); within 20% of the memory limit (under it)",
        "FINISHED, 3001, 1, TLE, it ran past the time limit of 3 s; within 20% of the time limit (over it)",
        "CRASHED, 3700, 1, TLE, it ran past the time limit of 3 s",
        "OUT_OF_TIME, 3605, 1, TLE, it ran past the time limit of 3 s",
        "BROKEN, 9000, 1, JE, ''"
    })
    void theLimitDecidesAndANearOneIsNamed(
            Ending.Kind ending, int millis, int mebibytes, Verdict verdict, String message) {
        assertThat(judge(ending, millis, mebibytes))
                .extracting(TestResult::verdict, TestResult::message)
                .containsExactly(verdict, message);
    }
}
