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
import org.tilejudge.judge.Problem;
import org.tilejudge.judge.Result;
import org.tilejudge.judge.Size;
import org.tilejudge.judge.TestCase;
import org.tilejudge.judge.TestResult;
import org.tilejudge.judge.Verdict;
import org.tilejudge.judge.internal.program.CompileError;
import org.tilejudge.judge.internal.program.Program;
import org.tilejudge.judge.internal.program.StructureCheck;
import org.tilejudge.judge.internal.sandbox.Cache;
import org.tilejudge.judge.internal.sandbox.Javac;
import org.tilejudge.judge.internal.sandbox.Session;
import org.tilejudge.judge.internal.sandbox.Setting;
import org.tilejudge.judge.internal.sandbox.Workers;

/** Compiles and runs submissions in child processes. Keep one for many jobs; any number of threads may share it. */
public final class LocalJudge implements Judge {

    private final Sandbox sandbox;
    private final Cache cache;
    private final Javac javac;
    private final Workers workers;

    /** What to do about the sandbox's third layer, bubblewrap. */
    public enum Sandbox {
        /** Use it where it works, and say so where it doesn't. */
        AUTO,
        /** Refuse to judge without it. */
        OS,
        /** Do without it. */
        JVM
    }

    private LocalJudge(Sandbox sandbox, Cache cache) {
        this.sandbox = sandbox;
        this.cache = cache;
        this.javac = new Javac(cache);
        this.workers = new Workers(cache, sandbox == Sandbox.JVM ? Isolation.JVM : Isolation.OS);
    }

    /** Returns a judge with the strongest isolation that works here. */
    public static LocalJudge start() {
        return start(Sandbox.AUTO);
    }

    /**
     * Returns a judge. It starts processes as it needs them.
     *
     * @throws UncheckedIOException if not even a temporary folder can be written
     */
    public static LocalJudge start(Sandbox sandbox) {
        try {
            return new LocalJudge(sandbox, Cache.open());
        } catch (IOException e) {
            throw new UncheckedIOException("can't write the worker's jar; set TILEJUDGE_CACHE to a writable folder", e);
        }
    }

    /** Starts the compiler now, so that it boots while the caller reads its first job. */
    public void expectSources() {
        try {
            javac.prepare();
        } catch (IOException again) {
            // The first job meets the same fault, and has a result to put it in.
            return;
        }
    }

    @Override
    public Result judge(Job job, Consumer<TestResult> onTest) {
        Size memory = job.problem().limits().memory();
        workers.prepare(memory);
        try {
            Program program = Program.build(job.submission(), job.entry(), javac);
            Scorecard card = new Scorecard(job, setting(memory));
            StructureCheck structure = StructureCheck.start(job.submission(), program);
            return card.of(program, runTests(job.problem(), program, onTest), structure.findings());
        } catch (CompileError e) {
            return withoutTests(job, Verdict.CE, e);
        } catch (IOException e) {
            return withoutTests(job, Verdict.JE, e);
        }
    }

    @Override
    public void close() {
        try (cache;
                workers) {
            javac.close();
        }
    }

    private List<TestResult> runTests(Problem problem, Program program, Consumer<TestResult> onTest) {
        List<TestResult> results = new ArrayList<>();
        try (Session session = workers.open(program.code(), problem.limits().memory())) {
            for (TestCase test : problem.tests()) {
                Trial trial = new Trial(problem, test, program.entry().kind());
                TestResult result = trial.judge(session.run(trial.order()));
                if (program.needsOwnJvm()) {
                    session.retireWorker();
                }
                results.add(result);
                onTest.accept(result);
            }
        }
        return results;
    }

    private Setting setting(Size memory) throws IOException {
        Setting setting = workers.setting(memory);
        if (sandbox == Sandbox.OS && setting.isolation() != Isolation.OS) {
            throw new BadInputException("isolation os was asked for, but " + setting.obstacle());
        }
        return setting;
    }

    private Result withoutTests(Job job, Verdict verdict, Exception cause) {
        Setting setting;
        try {
            setting = setting(job.problem().limits().memory());
        } catch (IOException noWorker) {
            setting = new Setting(Isolation.JVM, "");
        }
        return new Scorecard(job, setting).without(verdict, String.valueOf(cause.getMessage()));
    }
}
