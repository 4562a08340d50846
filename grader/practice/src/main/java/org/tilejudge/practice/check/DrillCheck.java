package org.tilejudge.practice.check;

import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.tilejudge.judge.Job;
import org.tilejudge.judge.Judge;
import org.tilejudge.judge.Limits;
import org.tilejudge.judge.Result;
import org.tilejudge.judge.Submission;
import org.tilejudge.judge.Verdict;
import org.tilejudge.practice.drill.Cases;
import org.tilejudge.practice.drill.Drill;
import org.tilejudge.practice.drill.TestCall;

/** Checks one file on one drill. It stops at the first failure, so an endless loop costs one time limit. */
public final class DrillCheck {

    private final Judge judge;
    private final Drill drill;
    private final Submission submission;

    /** Ends a job early, from the judge's call after each test. */
    private static final class Stop extends RuntimeException {

        private final transient Transcript transcript;

        Stop(Transcript transcript) {
            super(null, null, false, false);
            this.transcript = transcript;
        }
    }

    /** Prepares the check, which {@link #run} makes. */
    public DrillCheck(Judge judge, Drill drill, Submission submission) {
        this.judge = judge;
        this.drill = drill;
        this.submission = submission;
    }

    /** Runs the light calls several to a test, so that state left over shows, and then each large one alone. */
    public CheckResult run() {
        Cases cases = drill.cases();
        List<TestCall> all =
                Stream.concat(cases.light().stream(), cases.large().stream()).toList();
        Optional<CheckFailure> failure =
                firstFailure(cases.light()).or(() -> firstFailure(cases.large(), 1, cases.largeLimits()));
        int passed = failure.map(found -> found.call() == null ? 0 : all.indexOf(found.call()))
                .orElse(all.size());
        return new CheckResult(
                passed,
                all.size(),
                failure.orElse(null),
                failure.isPresent()
                        ? null
                        : DrillSearch.of(drill, submission, judge).orElse(null));
    }

    /** Makes light calls as a check does. */
    Optional<CheckFailure> firstFailure(List<TestCall> calls) {
        return firstFailure(calls, Transcript.MOST_CALLS, Limits.DEFAULT);
    }

    private Optional<CheckFailure> firstFailure(List<TestCall> calls, int perTest, Limits limits) {
        if (calls.isEmpty()) {
            return Optional.empty();
        }
        List<List<TestCall>> batches = new ArrayList<>();
        for (int from = 0; from < calls.size(); from += perTest) {
            batches.add(calls.subList(from, Math.min(from + perTest, calls.size())));
        }
        Job job = Transcript.job(drill, submission, batches, limits, Transcript.Prints.FIRST);

        Iterator<List<TestCall>> batch = batches.iterator();
        try {
            Result result = judge.judge(job, test -> {
                Transcript transcript = Transcript.of(batch.next(), test);
                if (transcript.firstFailure().isPresent()) {
                    throw new Stop(transcript);
                }
            });
            return result.tests().isEmpty()
                    ? Optional.of(CheckFailure.ofTheBuild(drill, result.verdict(), result.explanation()))
                    : Optional.empty();
        } catch (Stop stop) {
            return Optional.of(narrowed(stop.transcript, limits));
        }
    }

    /** Repeats a failing call alone. Then the prints are that call's, and a fault that needs earlier calls shows. */
    private CheckFailure narrowed(Transcript transcript, Limits limits) {
        CheckFailure failure = transcript.firstFailure().orElseThrow();
        List<TestCall> calls = transcript.calls();
        if (calls.size() == 1 || failure.verdict() == Verdict.TLE || failure.verdict() == Verdict.JE) {
            return failure;
        }
        // A JVM that runs out of memory takes its last lines with it, so the culprit may be a later call.
        int first = calls.indexOf(failure.call());
        int end = failure.verdict() == Verdict.MLE ? calls.size() : first + 1;
        return firstFailure(calls.subList(first, end), 1, limits).orElseGet(() -> failure.with(CheckFailure.LEFT_OVER));
    }
}
