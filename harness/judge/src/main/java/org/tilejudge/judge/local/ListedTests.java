package org.tilejudge.judge.local;

import java.io.IOException;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Consumer;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import org.tilejudge.judge.Hotspot;
import org.tilejudge.judge.Job;
import org.tilejudge.judge.Problem;
import org.tilejudge.judge.Question;
import org.tilejudge.judge.TestCase;
import org.tilejudge.judge.TestResult;
import org.tilejudge.judge.Verdict;
import org.tilejudge.judge.internal.program.CompileError;
import org.tilejudge.judge.internal.program.Engine;
import org.tilejudge.judge.internal.program.Program;
import org.tilejudge.judge.internal.sandbox.WorkerSession;
import org.tilejudge.message.Message;

/** The tests that a problem lists: each is an input, and a check of what is printed for it. */
final class ListedTests implements TestSuite {

    private final Engine engine;
    private final Problem problem;
    private final Program program;
    private final Job.Purpose purpose;
    private final OutputCheck check;
    private final @Nullable StepCheck steps;
    private final int atOnce;
    private final NearMisses nearMisses = new NearMisses();
    private final Map<TestCase, Set<Message>> readings = new ConcurrentHashMap<>();

    ListedTests(Engine engine, Job job, Program program, ReferenceSteps references, int atOnce)
            throws CompileError, IOException {
        this.engine = engine;
        this.problem = job.problem();
        this.program = program;
        this.atOnce = atOnce;
        this.purpose = job.purpose();
        // Neither holds a worker before its first run, so a failure here leaves nothing to close.
        this.check = OutputCheck.open(problem, engine);
        this.steps = job.counts() ? StepCheck.open(engine, job, program, references, check) : null;
    }

    @Override
    public void run(Consumer<TestResult> onTest) {
        Supplier<WorkerSession> sessions =
                () -> engine.open(program, problem.limits().memory());
        // The counting worker and a checker's each serve one thread.
        if (atOnce > 1
                && purpose == Job.Purpose.VERDICT
                && steps == null
                && !(problem.question() instanceof Question.Checked)) {
            new ParallelTests(problem.tests(), sessions, this::judge).run(atOnce, onTest);
            return;
        }
        try (WorkerSession session = sessions.get()) {
            for (TestCase test : problem.tests()) {
                TestResult result = judge(session, test);
                onTest.accept(result);
                if (isLast(result.verdict())) {
                    return;
                }
            }
        }
    }

    @Override
    public List<Hotspot> hotspots() {
        return steps == null ? List.of() : steps.hotspots();
    }

    @Override
    public List<Message> remarks() {
        Message forms = Message.join(
                Message.Separator.CLAUSES,
                problem.tests().stream()
                        .flatMap(test -> readings.getOrDefault(test, Set.of()).stream())
                        .distinct()
                        .toList());
        return forms.isEmpty() ? List.of() : List.of(Message.of("run.read", forms));
    }

    @Override
    public void close() {
        try (check) {
            if (steps != null) {
                steps.close();
            }
        }
    }

    private boolean isLast(Verdict verdict) {
        return switch (purpose) {
            case PROBE -> verdict == Verdict.TLE;
            case PASS_OR_FAIL -> !verdict.passed();
            default -> false;
        };
    }

    private TestResult judge(WorkerSession session, TestCase test) {
        TestRun run = new TestRun(problem, test, program.entry().kind(), check);
        Supplier<TestResult> once = () -> run.on(request -> program.run(session, request));
        Supplier<TestResult> uncounted = purpose == Job.Purpose.PROBE ? once : () -> nearMisses.leastOf(once::get);
        TestResult result = steps == null ? uncounted.get() : steps.judge(test, uncounted);
        readings.put(test, run.readings());
        return result;
    }
}
