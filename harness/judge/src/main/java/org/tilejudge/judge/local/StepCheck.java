package org.tilejudge.judge.local;

import java.io.IOException;
import java.util.List;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import org.tilejudge.judge.Effort;
import org.tilejudge.judge.Hotspot;
import org.tilejudge.judge.Job;
import org.tilejudge.judge.Problem;
import org.tilejudge.judge.Question;
import org.tilejudge.judge.Size;
import org.tilejudge.judge.TestCase;
import org.tilejudge.judge.TestResult;
import org.tilejudge.judge.Verdict;
import org.tilejudge.judge.internal.program.CompileError;
import org.tilejudge.judge.internal.program.CountingSession;
import org.tilejudge.judge.internal.program.Engine;
import org.tilejudge.judge.internal.program.EntryPoint;
import org.tilejudge.judge.internal.program.Program;
import org.tilejudge.judge.internal.sandbox.WorkerSession;
import org.tilejudge.message.Message;

/**
 * Runs a job's tests with steps counted, for each test's steps, the step limit, and efficiency. Time and memory are
 * never judged here.
 */
final class StepCheck implements AutoCloseable {

    private final Problem problem;
    private final Problem eased;
    private final EntryPoint.Kind kind;
    private final CountingSession counting;
    private final ReferenceSteps.@Nullable Meter reference;
    private final OutputCheck outputCheck;
    private final Hotspots hotspots;
    private boolean profiledASlowTest;

    private StepCheck(
            Job job,
            Program program,
            CountingSession counting,
            ReferenceSteps.@Nullable Meter reference,
            OutputCheck outputCheck) {
        this.outputCheck = outputCheck;
        this.problem = job.problem();
        this.eased = problem.withLimits(CountingSession.eased(problem.limits()));
        this.kind = program.entry().kind();
        this.counting = counting;
        this.reference = reference;
        this.hotspots = new Hotspots(job.submission());
    }

    static StepCheck open(Engine engine, Job job, Program program, ReferenceSteps references, OutputCheck outputCheck)
            throws CompileError, IOException {
        Size memory = CountingSession.eased(job.problem().limits()).memory();
        String name = job.efficiencyAgainst();
        ReferenceSteps.Meter reference = name == null || !(job.problem().question() instanceof Question.Puzzles)
                ? null
                : references.open(name, job.problem());
        return new StepCheck(job, program, engine.count(program, memory), reference, outputCheck);
    }

    /** Judges a test. Under a step limit the counted run goes first, and the uncounted one only if that kept to it. */
    TestResult judge(TestCase test, Supplier<TestResult> uncounted) {
        Long limit = problem.limits().steps();
        if (limit == null) {
            TestResult plain = uncounted.get();
            if (plain.verdict() == Verdict.TLE && !profiledASlowTest) {
                // It would never end, but the start of one such test shows where the time goes.
                profiledASlowTest = true;
                count(problem, test);
            }
            boolean ended = plain.verdict().passed() || plain.verdict() == Verdict.WA || plain.verdict() == Verdict.RE;
            return ended ? merge(test, plain, count(eased, test)) : plain.with(effort(test, null, plain), Message.NONE);
        }
        TestResult counted = count(eased, test);
        Long steps = counted.effort().steps();
        if (steps != null && steps > limit) {
            return counted.with(effort(test, steps, counted), Message.NONE);
        }
        TestResult plain = uncounted.get();
        // Otherwise a submission could keep to the limit by giving up whenever it is counted.
        boolean failsOnlyCounted =
                plain.verdict().passed() && steps != null && !counted.verdict().passed();
        return failsOnlyCounted
                ? counted.with(effort(test, steps, counted), Message.of("judge.counted.failed"))
                : merge(test, plain, counted);
    }

    List<Hotspot> hotspots() {
        return hotspots.costliest();
    }

    @Override
    public void close() {
        try (counting) {
            if (reference != null) {
                reference.close();
            }
        }
    }

    private TestResult merge(TestCase test, TestResult plain, TestResult counted) {
        if (counted.verdict() == Verdict.JE) {
            return counted;
        }
        if (plain.verdict().passed() && !counted.verdict().passed()) {
            return plain.with(effort(test, null, counted), Message.of("judge.counted.no-steps", counted.verdict()));
        }
        return plain.with(effort(test, counted.effort().steps(), plain), Message.NONE);
    }

    private TestResult count(Problem limited, TestCase test) {
        return new TestRun(limited, test, kind, outputCheck).on(request -> {
            WorkerSession.Observed counted = counting.count(request);
            counted.stepReport().ifPresent(hotspots::add);
            return counted;
        });
    }

    private Effort effort(TestCase test, @Nullable Long steps, TestResult result) {
        if (reference == null) {
            return new Effort(steps, null, null);
        }
        if (steps == null || !result.verdict().passed()) {
            return new Effort(steps, null, 0.0);
        }
        Long theirs = reference.steps(test);
        return new Effort(steps, theirs, theirs == null ? null : Effort.efficiency(steps, theirs));
    }
}
