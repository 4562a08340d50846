package org.tilejudge.hints;

import static java.util.Objects.requireNonNull;

import java.time.Duration;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import org.tilejudge.judge.Job;
import org.tilejudge.judge.Problem;
import org.tilejudge.judge.Question;
import org.tilejudge.judge.Result;
import org.tilejudge.judge.TestCase;
import org.tilejudge.judge.TestResult;
import org.tilejudge.judge.Verdict;

/**
 * Runs probes within a budget. They go in batches that share one time limit between them, and one that outlasts its
 * share is tried again alone before it counts.
 */
final class Prober {
    private static final int BUDGET_IN_TIME_LIMITS = 5;
    private static final Duration LEAST_SHARE = Duration.ofMillis(100);

    /** A share is at least this many times the longest run so far. */
    private static final int HEADROOM = 2;

    /** In a smaller batch, a probe that outlasts its share would waste too much time. */
    private static final int SMALLEST_BATCH = 3;

    private final Job job;
    private final Function<Job, Result> judge;
    private final Standard standard;
    private final Duration limit;
    private Duration spent = Duration.ZERO;
    private Duration slowest = Duration.ZERO;
    private boolean alone = true;
    private boolean stopped;
    private @Nullable String entry;

    Prober(Job job, Standard standard, Function<Job, Result> judge) {
        this.job = job;
        this.judge = judge;
        this.standard = standard;
        this.limit = job.problem().limits().time();
    }

    /** Tells whether the budget has some left, and no probe but a solved board has hit a limit. */
    boolean canRun() {
        return !stopped && hasBudget();
    }

    boolean hasBudget() {
        return spent.compareTo(limit.multipliedBy(BUDGET_IN_TIME_LIMITS)) < 0;
    }

    /** Tells whether the budget is gone, though no probe has hit a limit. */
    boolean ranOut() {
        return !stopped && !canRun();
    }

    /** Returns the class that was run, once a probe has been. */
    String entry() {
        return requireNonNull(entry);
    }

    /** Runs probes in order, until more of them would cost too much. */
    List<ProbeResult> run(List<Probe> probes) {
        List<ProbeResult> seen = new ArrayList<>();
        Duration costly = spent.plus(limit);
        while (seen.size() < probes.size() && canRun()) {
            seen.addAll(batch(probes.subList(seen.size(), probes.size())));
            if (spent.compareTo(costly) > 0
                    && seen.stream().filter(ProbeResult::failed).count() > BugDetector.ENOUGH) {
                break;
            }
        }
        return seen;
    }

    /** Gives one probe the whole time limit, whatever has been spent. */
    List<ProbeResult> runBeyondBudget(Probe probe) {
        alone = true;
        return batch(List.of(probe));
    }

    /** Runs probes to see their searches. A search that never ends is cut short, so this needs no budget. */
    List<TestResult> observe(List<Probe> probes, Job.Purpose purpose) {
        if (probes.isEmpty()) {
            return List.of();
        }
        Result result = judge.apply(job(tests(probes), limit).withPurpose(purpose));
        entry = result.tests().isEmpty() ? entry : result.entry();
        return result.tests();
    }

    /** Runs tests that share one time limit. */
    List<TestResult> runTogether(List<TestCase> tests) {
        return judge.apply(job(tests, Collections.max(List.of(LEAST_SHARE, limit.dividedBy(tests.size())))))
                .tests();
    }

    private List<ProbeResult> batch(List<Probe> waiting) {
        long fitting = Math.min(waiting.size(), limit.dividedBy(share()));
        int size = alone || fitting < SMALLEST_BATCH ? 1 : (int) fitting;
        Duration time = limit.dividedBy(size);
        Result result = judge.apply(job(tests(waiting.subList(0, size)), time));
        if (result.tests().isEmpty() || result.verdict() == Verdict.JE) {
            stopped = true;
            return List.of();
        }
        entry = result.entry();
        result.tests().forEach(test -> spent = spent.plus(test.verdict() == Verdict.TLE ? time : test.cpu()));
        List<ProbeResult> seen = new ArrayList<>();
        boolean hitLimit = false;
        for (TestResult test : result.tests()) {
            alone = size > 1 && test.verdict() == Verdict.TLE;
            if (alone || hitLimit) {
                break;
            }
            ProbeResult probed = ProbeResult.of(waiting.get(seen.size()), test, standard);
            seen.add(probed);
            hitLimit = probed.hitLimit();
            slowest = hitLimit ? slowest : Collections.max(List.of(slowest, test.cpu()));
            stopped |= hitLimit && probed.distance() > 0;
        }
        return seen;
    }

    private Duration share() {
        return Collections.max(List.of(LEAST_SHARE, slowest.multipliedBy(HEADROOM)));
    }

    private List<TestCase> tests(List<Probe> probes) {
        return probes.stream()
                .map(probe -> probe.asTest(standard.asked().format()))
                .toList();
    }

    /** Scored by ratio, a long path keeps its length even where it is too long to be kept as text. */
    private Job job(List<TestCase> tests, Duration time) {
        Question.Puzzles asked = standard.asked();
        Problem problem = job.problem()
                .withQuestion(
                        new Question.Puzzles(asked.format(), asked.boards(), Problem.Wants.RATIO, asked.mostMoves()))
                .withLimits(job.problem().limits().withTime(time))
                .withTests(tests);
        return new Job(job.submission(), problem, Job.Structure.ADVISORY, job.tables(), job.entry(), null)
                .withPurpose(Job.Purpose.PROBE);
    }
}
