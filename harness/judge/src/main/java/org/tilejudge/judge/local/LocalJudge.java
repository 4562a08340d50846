package org.tilejudge.judge.local;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import org.tilejudge.judge.BadInputException;
import org.tilejudge.judge.Isolation;
import org.tilejudge.judge.Job;
import org.tilejudge.judge.Judge;
import org.tilejudge.judge.Limits;
import org.tilejudge.judge.Problem;
import org.tilejudge.judge.Result;
import org.tilejudge.judge.Sandbox;
import org.tilejudge.judge.Size;
import org.tilejudge.judge.TestCase;
import org.tilejudge.judge.TestResult;
import org.tilejudge.judge.Verdict;
import org.tilejudge.judge.internal.program.CompileError;
import org.tilejudge.judge.internal.program.Engine;
import org.tilejudge.judge.internal.program.EntryPoint;
import org.tilejudge.judge.internal.program.Program;
import org.tilejudge.judge.internal.program.SolutionDriver;
import org.tilejudge.judge.internal.program.StructureCheck;
import org.tilejudge.judge.internal.sandbox.Session;
import org.tilejudge.judge.internal.sandbox.Setting;
import org.tilejudge.message.InputException;

/** Compiles and runs submissions in child processes. Keep one for many jobs; any number of threads may share it. */
public final class LocalJudge implements Judge {

    private final Engine engine;
    private final ReferenceSteps references;

    private LocalJudge(Engine engine) {
        this.engine = engine;
        this.references = new ReferenceSteps(engine);
    }

    /** Returns a judge with the strongest isolation that works here. */
    public static LocalJudge start() {
        return start(Sandbox.AUTO);
    }

    /**
     * Returns a judge. It starts processes as it needs them.
     *
     * @throws BadInputException if bubblewrap is insisted on and doesn't work
     * @throws UncheckedIOException if not even a temporary folder can be written
     */
    public static LocalJudge start(Sandbox sandbox) {
        Engine engine = new Engine(sandbox);
        try {
            if (sandbox == Sandbox.OS) {
                engine.setting(Limits.DEFAULT.memory());
            }
        } catch (InputException refused) {
            engine.close();
            throw refused;
        } catch (IOException again) {
            // The first job meets the same fault, and gets its JE.
            return new LocalJudge(engine);
        }
        return new LocalJudge(engine);
    }

    /** Starts the compiler now, so that it boots while the caller reads its first job. */
    public void expectSources() {
        engine.expectSources();
    }

    @Override
    public Result judge(Job asked, Consumer<TestResult> onTest) {
        Job job = SolutionDriver.added(asked);
        EntryPoint.Wish wish = job.problem().question().boardFormat().isPresent()
                ? EntryPoint.Wish.anyAnswer(job.entry())
                : new EntryPoint.Wish(List.of(EntryPoint.Kind.PROGRAM), job.entry());
        Size memory = job.problem().limits().memory();
        try {
            Program program = engine.build(job.submission(), wish, job.tables(), memory);
            Scorecard card = new Scorecard(job, engine.setting(memory));
            StructureCheck structure = StructureCheck.start(job.submission(), program);
            try (Referee referee = Referee.open(job.problem(), engine);
                    StepCheck steps = job.counts() ? StepCheck.open(engine, job, program, references, referee) : null) {
                List<TestResult> tests = runTests(job.problem(), program, referee, steps, onTest);
                return card.of(program, tests, structure.findings(), steps == null ? List.of() : steps.hotspots());
            }
        } catch (CompileError e) {
            return withoutTests(job, e.verdict(), e);
        } catch (IOException e) {
            return withoutTests(job, Verdict.JE, e);
        } catch (InputException refused) {
            throw BadInputException.of(refused);
        }
    }

    @Override
    public void close() {
        engine.close();
    }

    private List<TestResult> runTests(
            Problem problem, Program program, Referee referee, @Nullable StepCheck steps, Consumer<TestResult> onTest) {
        List<TestResult> results = new ArrayList<>();
        try (Session session = engine.open(program, problem.limits().memory())) {
            for (TestCase test : problem.tests()) {
                Trial trial = new Trial(problem, test, program.entry().kind(), referee);
                Supplier<TestResult> uncounted = () -> trial.judge(session.run(trial.order()));
                TestResult result = steps == null ? uncounted.get() : steps.judge(test, uncounted);
                if (program.needsOwnJvm()) {
                    session.retireWorker();
                }
                results.add(result);
                onTest.accept(result);
            }
        }
        return results;
    }

    private Result withoutTests(Job job, Verdict verdict, Exception cause) {
        Setting setting;
        try {
            setting = engine.setting(job.problem().limits().memory());
        } catch (IOException noWorker) {
            setting = new Setting(Isolation.JVM, "");
        }
        return new Scorecard(job, setting).without(verdict, String.valueOf(cause.getMessage()));
    }
}
