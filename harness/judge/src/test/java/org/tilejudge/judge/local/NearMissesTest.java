package org.tilejudge.judge.local;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.Duration;
import java.util.Iterator;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.tilejudge.judge.Fixtures;
import org.tilejudge.judge.Problem;
import org.tilejudge.judge.TestCase;
import org.tilejudge.judge.TestResult;
import org.tilejudge.judge.Verdict;
import org.tilejudge.judge.internal.program.EntryPoint;
import org.tilejudge.judge.internal.sandbox.RunOutcome;
import org.tilejudge.judge.problem.Problems;
import org.tilejudge.judge.reason.Reasons;
import org.tilejudge.worker.wire.Ending;
import org.tilejudge.worker.wire.Usage;

class NearMissesTest {

    /** The limit is 3,000 ms, and a run is stopped at 3,600. */
    @ParameterizedTest
    @CsvSource({
        "2900, AC, 2900",
        "9000, TLE, 9000",
        "3100 2800, AC, 2800",
        "3300 3200 2950, AC, 2950",
        "3300 3100 3200, TLE, 3100",
        "3100 9000 3050, TLE, 3050"
    })
    void theLeastOfUpToThreeRunsCounts(String millis, Verdict verdict, int least) {
        Iterator<TestResult> runs = Stream.of(millis.split(" "))
                .map(time -> run(Ending.Kind.FINISHED, Integer.parseInt(time), 0))
                .iterator();

        TestResult result = new NearMisses().leastOf(runs::next);

        assertThat(runs).isExhausted();
        assertThat(result.verdict()).isEqualTo(verdict);
        assertThat(result.cpu()).hasMillis(least);
        assertThat(result.explanation().find(Reasons.REPEATED).isPresent()).isEqualTo(millis.contains(" "));
    }

    @Test
    void aQuickCrashIsNoBetterRun() {
        Iterator<TestResult> runs = Stream.of(
                        run(Ending.Kind.FINISHED, 3100, 0),
                        run(Ending.Kind.BROKEN, 1, 0),
                        run(Ending.Kind.CRASHED, 1, 0))
                .iterator();

        assertThat(new NearMisses().leastOf(runs::next).verdict()).isEqualTo(Verdict.TLE);
    }

    @Test
    void aRunThatMemorySlowedToAStopIsRepeatedUntilThatHasFailedOnce() {
        TestResult stopped = run(Ending.Kind.OUT_OF_TIME, 3600, 900);
        Iterator<TestResult> runs = Stream.of(stopped, run(Ending.Kind.FINISHED, 2000, 0), stopped, stopped, stopped)
                .iterator();
        NearMisses job = new NearMisses();

        assertThat(Stream.generate(() -> job.leastOf(runs::next).verdict()).limit(3))
                .containsExactly(Verdict.AC, Verdict.TLE, Verdict.TLE);
        assertThat(runs).isExhausted();
    }

    private static TestResult run(Ending.Kind ending, int millis, int onMemory) {
        Problem problem = Problems.named("acwing845");
        Usage usage = new Usage(Duration.ofMillis(millis), 1, Duration.ofMillis(onMemory));
        return new TestRun(
                        problem, TestCase.of("t", Fixtures.ONE_MOVE), EntryPoint.Kind.PROGRAM, OutputCheck.of(problem))
                .judge(new RunOutcome(Ending.of(ending), usage, "1\n", "", 1));
    }
}
