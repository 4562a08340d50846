package org.tilejudge.judge.local;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.time.Duration;
import java.util.Collections;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.tilejudge.judge.Effort;
import org.tilejudge.judge.Limits;
import org.tilejudge.judge.Problem;
import org.tilejudge.judge.Question;
import org.tilejudge.judge.Size;
import org.tilejudge.judge.TestResult;
import org.tilejudge.judge.Verdict;
import org.tilejudge.judge.internal.program.CompileError;
import org.tilejudge.judge.internal.program.CountingSession;
import org.tilejudge.judge.internal.program.Engine;
import org.tilejudge.judge.internal.program.Program;
import org.tilejudge.judge.internal.sandbox.JudgeFaultException;
import org.tilejudge.judge.internal.sandbox.RunLimits;
import org.tilejudge.judge.internal.sandbox.WorkerSession;
import org.tilejudge.judge.reason.Reasons;
import org.tilejudge.message.Message;
import org.tilejudge.support.Texts;
import org.tilejudge.worker.wire.Ending;
import org.tilejudge.worker.wire.Observation;
import org.tilejudge.worker.wire.Task;

/** An instructor's unit tests. Each has a class loader, limits and a verdict of its own. */
final class UnitSuite implements TestSuite {
    private static final Duration LEAST_TIME = Duration.ofMillis(10);

    private final Engine engine;
    private final Problem problem;
    private final Question.UnitTests asked;
    private final Program program;
    private final UnitTestLists lists;
    private final NearMisses nearMisses = new NearMisses();
    private @Nullable CountingSession counting;

    UnitSuite(Engine engine, Problem problem, Question.UnitTests asked, Program program, UnitTestLists lists) {
        this.engine = engine;
        this.problem = problem;
        this.asked = asked;
        this.program = program;
        this.lists = lists;
    }

    @Override
    public void run(Consumer<TestResult> onTest) throws IOException {
        try (WorkerSession session = engine.open(program, problem.limits().memory())) {
            for (Observation.FoundTest test : lists.of(asked, problem, session)) {
                onTest.accept(nearMisses.leastOf(() -> judge(session, test)));
            }
        }
    }

    @Override
    public void close() {
        if (counting != null) {
            counting.close();
        }
    }

    private TestResult judge(WorkerSession session, Observation.FoundTest test) throws IOException {
        Task.Unit task = new Task.Unit(Task.Unit.Action.RUN, test.id(), UnitTestLists.seed(asked));
        Limits limits = limitsOf(test);
        UnitRun run = UnitRun.of(session, task, limits);
        if (run.is(Observation.Tested.Outcome.NEEDS_STEPS)) {
            limits = CountingSession.eased(limits);
            run = counted(task, limits);
        }
        if (program.needsOwnJvm()) {
            session.retireWorker();
            if (counting != null) {
                counting.session().retireWorker();
            }
        }
        return result(test, run, limits);
    }

    private Limits limitsOf(Observation.FoundTest test) {
        return test.time().isZero()
                ? problem.limits()
                : problem.limits()
                        .withTime(Collections.min(
                                List.of(Limits.LONGEST, Collections.max(List.of(LEAST_TIME, test.time())))));
    }

    /** The first run pays for what the JDK does only once, so that no count depends on the order of the tests. */
    private UnitRun counted(Task.Unit task, Limits eased) throws IOException {
        if (counting == null) {
            try {
                counting = engine.count(program, eased.memory());
            } catch (CompileError e) {
                throw new JudgeFaultException(e.reason(), e);
            }
        }
        UnitRun first = UnitRun.of(counting.session(), task, eased);
        return counting.session().hasWorker() ? UnitRun.of(counting.session(), task, eased) : first;
    }

    private TestResult result(Observation.FoundTest test, UnitRun run, Limits limits) {
        RunLimits.Failure outcome = outcome(test, run, limits);
        boolean passed = outcome.verdict() == Verdict.AC;
        Message board = passed || run.board().isEmpty() ? Message.NONE : Message.of(Reasons.ON_BOARD, run.board());
        Message explanation =
                outcome.message().and(board).and(TestRun.nearLimits(limits, run.outcome(), outcome.verdict()));
        return new TestResult(
                test.name(),
                outcome.verdict(),
                passed ? 1 : 0,
                run.outcome().usage().cpu(),
                outcome.verdict() == Verdict.MLE
                        ? limits.memory()
                        : new Size(run.outcome().usage().memoryBytes()),
                explanation.english(),
                null,
                null,
                Texts.clip(run.outcome().ending().trace(), TestRun.MOST_KEPT_CHARS),
                Texts.clip(run.outcome().stdout(), TestRun.MOST_KEPT_CHARS),
                Texts.clip(run.outcome().stderr(), TestRun.MOST_KEPT_CHARS),
                Effort.UNKNOWN,
                weight(test),
                explanation,
                "",
                null);
    }

    private static RunLimits.Failure outcome(Observation.FoundTest test, UnitRun run, Limits limits) {
        Ending ending = run.outcome().ending();
        if (new RunLimits(limits).endedLate(run.outcome())) {
            return new RunLimits(limits).failure(Ending.of(Ending.Kind.OUT_OF_TIME));
        }
        // A factory that is run as a test has failed to make its tests before.
        if (run.is(Observation.Tested.Outcome.PASSED) && !test.isFactory()) {
            return new RunLimits.Failure(Verdict.AC, Message.NONE);
        }
        if (run.is(Observation.Tested.Outcome.FAILED)) {
            return new RunLimits.Failure(
                    Verdict.WA, requireNonNull(run.tested()).failure());
        }
        return ending.kind() == Ending.Kind.FINISHED
                ? new RunLimits.Failure(
                        Verdict.RE, Message.of("program.tests.unfinished").and(ending.detail()))
                : new RunLimits(limits).failure(ending);
    }

    private double weight(Observation.FoundTest test) {
        int dot = test.method().lastIndexOf('.');
        return Stream.of(
                        test.method(),
                        test.method().substring(dot + 1),
                        test.method().substring(0, Math.max(0, dot)))
                .filter(asked.weights()::containsKey)
                .findFirst()
                .map(asked.weights()::get)
                .orElse(1.0);
    }
}
