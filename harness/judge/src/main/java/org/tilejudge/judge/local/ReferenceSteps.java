package org.tilejudge.judge.local;

import java.io.IOException;
import java.util.Collections;
import java.util.HashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.tilejudge.judge.Job;
import org.tilejudge.judge.Limits;
import org.tilejudge.judge.Problem;
import org.tilejudge.judge.ProvidedCode;
import org.tilejudge.judge.Question;
import org.tilejudge.judge.Size;
import org.tilejudge.judge.Submission;
import org.tilejudge.judge.TestCase;
import org.tilejudge.judge.TestResult;
import org.tilejudge.judge.internal.program.CompileError;
import org.tilejudge.judge.internal.program.CountingSession;
import org.tilejudge.judge.internal.program.Engine;
import org.tilejudge.judge.internal.program.EntryPoint;
import org.tilejudge.judge.internal.program.Program;
import org.tilejudge.judge.submission.References;
import org.tilejudge.support.LruMap;

/** The references' steps on a test. They repeat, so they are counted once and shared by all submissions. */
final class ReferenceSteps {
    private static final int MOST_KEPT = 4096;

    private final Engine engine;
    private final Map<Key, Long> known = Collections.synchronizedMap(new LruMap<>(MOST_KEPT));

    private record Key(String reference, Question question, String input) {}

    ReferenceSteps(Engine engine) {
        this.engine = engine;
    }

    Meter open(String reference, Problem problem) throws CompileError, IOException {
        Map<TestCase, Long> steps = new HashMap<>();
        for (TestCase test : problem.tests()) {
            Long count = known.get(key(reference, problem, test));
            if (count != null) {
                steps.put(test, count);
            }
        }
        if (steps.keySet().containsAll(problem.tests())) {
            return new Meter(reference, problem, steps, null);
        }
        Submission ours = References.named(reference);
        Program program = engine.build(
                ours,
                EntryPoint.Wanted.of(EntryPoint.Kind.SOLVER, ours.entry()),
                ProvidedCode.NONE,
                Job.Tables.ALLOWED,
                problem.limits().memory());
        return new Meter(
                reference, problem, steps, engine.count(program, ample(problem).memory()));
    }

    private static Key key(String reference, Problem problem, TestCase test) {
        return new Key(reference, problem.question(), test.input());
    }

    /** A limit that is meant to be tight for students must not fail the reference. */
    private static Limits ample(Problem problem) {
        Limits usual = CountingSession.eased(Limits.DEFAULT);
        Size memory = CountingSession.eased(problem.limits()).memory();
        return memory.bytes() > usual.memory().bytes() ? usual.withMemory(memory) : usual;
    }

    /** One reference on one problem, for one thread. */
    final class Meter implements AutoCloseable {
        private final String reference;
        private final Problem problem;
        private final Map<TestCase, Long> steps;
        private final @Nullable CountingSession counting;

        private Meter(
                String reference, Problem problem, Map<TestCase, Long> steps, @Nullable CountingSession counting) {
            this.reference = reference;
            this.problem = problem.withLimits(ample(problem));
            this.steps = steps;
            this.counting = counting;
        }

        /** Returns {@code null} if the reference fails the test. */
        @Nullable
        Long steps(TestCase test) {
            if (counting == null || steps.containsKey(test)) {
                return steps.get(test);
            }
            TestRun testRun = new TestRun(problem, test, EntryPoint.Kind.SOLVER, OutputCheck.of(problem));
            TestResult result = testRun.on(counting::count);
            Long count = result.verdict().passed() ? result.effort().steps() : null;
            if (count != null) {
                known.put(key(reference, problem, test), count);
            }
            return count;
        }

        @Override
        public void close() {
            if (counting != null) {
                counting.close();
            }
        }
    }
}
