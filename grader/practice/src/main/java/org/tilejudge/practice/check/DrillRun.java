package org.tilejudge.practice.check;

import java.time.Duration;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.tilejudge.judge.Size;
import org.tilejudge.judge.Submission;
import org.tilejudge.judge.Verdict;
import org.tilejudge.judge.single.SingleRunner;
import org.tilejudge.practice.drill.Drill;
import org.tilejudge.practice.drill.TestCall;

/**
 * One call of a candidate's method, on input of their own.
 *
 * @param answer what it returned, or {@code null} if it didn't
 * @param printed all its own output, on both streams
 * @param failure {@code null} if it was right
 */
public record DrillRun(
        Drill drill,
        TestCall call,
        @Nullable String answer,
        String printed,
        Duration cpu,
        Size memory,
        @Nullable CheckFailure failure) {

    /** Makes the call, under the limits that a check has for one of its size. */
    public static DrillRun of(Drill drill, Submission submission, TestCall call, SingleRunner runner) {
        SingleRunner.Ran ran = runner.run(Transcript.job(
                drill, submission, List.of(List.of(call)), drill.cases().limitsFor(call), Transcript.Prints.ALL));
        Transcript transcript = Transcript.of(call, ran);
        CheckFailure failure = ran.verdict() == Verdict.CE
                ? CheckFailure.ofTheBuild(drill, ran.verdict(), ran.explanation())
                : transcript.firstFailure().orElse(null);
        return new DrillRun(
                drill,
                call,
                transcript.firstAnswer().orElse(null),
                transcript.printed(),
                ran.cpu(),
                ran.memory(),
                failure);
    }

    /** Returns AC, or the failure's verdict. */
    public Verdict verdict() {
        return failure == null ? Verdict.AC : failure.verdict();
    }
}
