package org.tilejudge.judge.local;

import java.io.IOException;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import org.tilejudge.judge.Hotspot;
import org.tilejudge.judge.Job;
import org.tilejudge.judge.Problem;
import org.tilejudge.judge.TestCase;
import org.tilejudge.judge.TestResult;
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
    private final Set<Message> readings = new LinkedHashSet<>();

    ListedTests(Engine engine, Job job, Program program, ReferenceSteps references) throws CompileError, IOException {
        this.engine = engine;
        this.problem = job.problem();
        this.program = program;
        this.purpose = job.purpose();
        // Neither holds a worker before its first run, so a failure here leaves nothing to close.
        this.check = OutputCheck.open(problem, engine);
        this.steps = job.counts() ? StepCheck.open(engine, job, program, references, check) : null;
    }

    @Override
    public void run(Consumer<TestResult> onTest) {
        try (WorkerSession session = engine.open(program, problem.limits().memory())) {
            for (TestCase test : problem.tests()) {
                TestRun run = new TestRun(problem, test, program.entry().kind(), check);
                Supplier<TestResult> uncounted = () -> run.on(request -> program.run(session, request));
                TestResult result = steps == null ? uncounted.get() : steps.judge(test, uncounted);
                readings.addAll(run.readings());
                onTest.accept(result);
                if (purpose == Job.Purpose.PASS_OR_FAIL && !result.verdict().passed()) {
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
        Message forms = Message.join(Message.Separator.CLAUSES, List.copyOf(readings));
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
}
