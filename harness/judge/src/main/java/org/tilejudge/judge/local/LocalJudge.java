package org.tilejudge.judge.local;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import org.tilejudge.judge.BadInputException;
import org.tilejudge.judge.Isolation;
import org.tilejudge.judge.Job;
import org.tilejudge.judge.Judge;
import org.tilejudge.judge.Limits;
import org.tilejudge.judge.Problem;
import org.tilejudge.judge.Question;
import org.tilejudge.judge.Result;
import org.tilejudge.judge.Sandbox;
import org.tilejudge.judge.Size;
import org.tilejudge.judge.TestResult;
import org.tilejudge.judge.Verdict;
import org.tilejudge.judge.batch.BatchProgram;
import org.tilejudge.judge.internal.StableCalls;
import org.tilejudge.judge.internal.program.ApiProgramBuilder;
import org.tilejudge.judge.internal.program.CompileError;
import org.tilejudge.judge.internal.program.Engine;
import org.tilejudge.judge.internal.program.EntryPoint;
import org.tilejudge.judge.internal.program.Program;
import org.tilejudge.judge.internal.program.StructureCheck;
import org.tilejudge.judge.internal.sandbox.IdleWorkers;
import org.tilejudge.judge.internal.sandbox.IsolationStatus;
import org.tilejudge.message.InputException;
import org.tilejudge.message.Message;
import org.tilejudge.support.InputErrors;

/** Compiles and runs submissions in child processes. Keep one for many jobs; any number of threads may share it. */
public final class LocalJudge implements Judge {

    private final Engine engine;
    private final ReferenceSteps references;
    private final UnitTestLists unitTests;
    private final int testsAtOnce;
    private final Runnable closer;

    private record Prepared(Program program, TestSuite suite) {}

    private LocalJudge(Engine engine) {
        this(engine, new ReferenceSteps(engine), new UnitTestLists(engine), 1, engine::close);
    }

    private LocalJudge(
            Engine engine, ReferenceSteps references, UnitTestLists unitTests, int testsAtOnce, Runnable closer) {
        this.engine = engine;
        this.references = references;
        this.unitTests = unitTests;
        this.testsAtOnce = testsAtOnce;
        this.closer = closer;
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
                engine.isolation(Limits.DEFAULT.memory());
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

    /**
     * Returns this judge, but running up to this many of a job's listed tests at once, each in a worker of its own.
     * They are still reported in their order. Closing either judge closes both.
     */
    public LocalJudge withTestsAtOnce(int tests) {
        return new LocalJudge(engine, references, unitTests, Math.max(1, tests), closer);
    }

    @Override
    public Judge series() {
        IdleWorkers idle = engine.idleWorkers();
        return new LocalJudge(engine.sharing(idle), references, unitTests, testsAtOnce, idle::close);
    }

    /** Starts the compiler now, so that it boots while the caller reads its first job. */
    public void expectSources() {
        engine.expectSources();
    }

    @Override
    public Result judge(Job job, Consumer<TestResult> onTest) {
        return StableCalls.asPromised(() -> result(job, onTest));
    }

    @Override
    public void close() {
        closer.run();
    }

    private Result result(Job asked, Consumer<TestResult> onTest) {
        try {
            Job job = DescribedJob.of(asked, engine);
            Prepared prepared = prepare(job);
            try (TestSuite suite = prepared.suite) {
                IsolationStatus isolation =
                        engine.isolation(job.problem().limits().memory());
                StructureCheck structure = StructureCheck.start(job, prepared.program);
                List<TestResult> tests = new ArrayList<>();
                suite.run(test -> {
                    tests.add(test);
                    onTest.accept(test);
                });
                return new ResultBuilder(job, isolation).of(prepared.program, tests, structure.findings(), suite);
            }
        } catch (CompileError e) {
            return withoutTests(asked, e.verdict(), e);
        } catch (IOException e) {
            if (InputErrors.isDiskFull(e)) {
                throw new InputException(Message.of("support.file.disk-full", Message.reasonOf(e)), e);
            }
            return withoutTests(asked, Verdict.JE, e);
        }
    }

    private Prepared prepare(Job job) throws CompileError, IOException {
        Problem problem = job.problem();
        if (problem.question() instanceof Question.UnitTests asked) {
            Program program = engine.build(job.submission(), asked, problem, job.tables());
            return new Prepared(program, new UnitSuite(engine, problem, asked, program, unitTests));
        }
        if (problem.question() instanceof Question.Api asked) {
            ApiProgramBuilder.Built built = engine.build(job.submission(), asked, problem.provided());
            return new Prepared(built.program(), new ApiSuite(asked, built));
        }
        Size memory = problem.limits().memory();
        Program program =
                engine.build(job.submission(), EntryPoint.Wanted.by(job), problem.provided(), job.tables(), memory);
        boolean observes = job.purpose() == Job.Purpose.OBSERVATION || job.purpose() == Job.Purpose.SURVEY;
        if (observes && problem.question() instanceof Question.Puzzles) {
            return new Prepared(program, new ObservedTests(engine, job, program, OutputCheck.open(problem, engine)));
        }
        IsolationStatus isolation = engine.isolation(memory);
        return new Prepared(
                program,
                problem.question() instanceof Question.Estimates asked
                        ? new HeuristicSuite(
                                asked,
                                new BatchProgram(
                                        job.submission().name(), engine, program, problem.limits(), isolation, null))
                        : new ListedTests(engine, job, program, references, testsAtOnce));
    }

    private Result withoutTests(Job job, Verdict verdict, Exception cause) {
        IsolationStatus isolation;
        try {
            isolation = engine.isolation(job.problem().limits().memory());
        } catch (IOException noWorker) {
            isolation = new IsolationStatus(Isolation.JVM, Message.NONE);
        }
        return new ResultBuilder(job, isolation).without(verdict, Message.reasonOf(cause));
    }
}
