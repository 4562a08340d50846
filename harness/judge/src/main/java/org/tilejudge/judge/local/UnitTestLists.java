package org.tilejudge.judge.local;

import java.io.IOException;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.tilejudge.judge.Job;
import org.tilejudge.judge.Limits;
import org.tilejudge.judge.Problem;
import org.tilejudge.judge.Question;
import org.tilejudge.judge.Submission;
import org.tilejudge.judge.internal.program.CompileError;
import org.tilejudge.judge.internal.program.Engine;
import org.tilejudge.judge.internal.sandbox.JudgeFaultException;
import org.tilejudge.judge.internal.sandbox.RunLimits;
import org.tilejudge.judge.internal.sandbox.WorkerSession;
import org.tilejudge.message.Message;
import org.tilejudge.support.Digests;
import org.tilejudge.support.LruMap;
import org.tilejudge.worker.wire.Ending;
import org.tilejudge.worker.wire.Observation;
import org.tilejudge.worker.wire.Task;

/**
 * Finds which unit tests there are. That is done once with the instructor's reference, so that no submission has a say
 * in it. Only where there is none, or a factory needs more than its stubs can do, is it done with the submission.
 */
final class UnitTestLists {
    private static final int MOST_KEPT = 64;
    private static final Duration AMPLE = Duration.ofSeconds(20);

    private final Engine engine;
    private final Map<String, Listing> listings = Collections.synchronizedMap(new LruMap<>(MOST_KEPT));

    private static final class Listing {
        private @Nullable List<Observation.FoundTest> tests;
    }

    UnitTestLists(Engine engine) {
        this.engine = engine;
    }

    /** Returns the tests in JUnit's order. A factory that fails is among them, as one test. */
    List<Observation.FoundTest> of(Question.UnitTests asked, Problem problem, WorkerSession ofTheSubmission)
            throws IOException {
        List<Observation.FoundTest> known = asked.reference().isEmpty()
                ? discovered(ofTheSubmission, asked, problem.limits())
                : ofTheReference(asked, problem);
        List<Observation.FoundTest> tests = expanded(known, ofTheSubmission, asked, problem.limits());
        if (tests.isEmpty() || tests.size() > UnitRun.MOST_TESTS) {
            throw new JudgeFaultException(
                    tests.isEmpty()
                            ? Message.of("program.tests.none", asked.tests().name())
                            : Message.of("program.tests.too-many", UnitRun.MOST_TESTS));
        }
        return tests;
    }

    static long seed(Question.UnitTests asked) {
        return Digests.seed(asked.seed());
    }

    private List<Observation.FoundTest> ofTheReference(Question.UnitTests asked, Problem problem) throws IOException {
        Listing listing = listings.computeIfAbsent(problem.digest(), first -> new Listing());
        synchronized (listing) {
            if (listing.tests == null) {
                Submission reference = new Submission("", Submission.Origin.LOOSE, asked.reference(), Map.of(), null);
                Limits ample = problem.limits().withTime(AMPLE);
                try (WorkerSession session =
                        engine.open(engine.build(reference, asked, problem, Job.Tables.ALLOWED), ample.memory())) {
                    listing.tests = expanded(discovered(session, asked, ample), session, asked, ample);
                } catch (CompileError e) {
                    throw new JudgeFaultException(Message.of("program.instructors-code", e.reason()), e);
                }
            }
            return listing.tests;
        }
    }

    private static List<Observation.FoundTest> discovered(
            WorkerSession session, Question.UnitTests asked, Limits limits) throws IOException {
        UnitRun run =
                UnitRun.of(session, new Task.Unit(Task.Unit.Action.DISCOVER, "", seed(asked)), limits.withTime(AMPLE));
        if (!run.is(Observation.Tested.Outcome.PASSED)) {
            throw new JudgeFaultException(
                    new RunLimits(limits).failure(run.outcome().ending()).message());
        }
        return run.found().stream().distinct().toList();
    }

    private static List<Observation.FoundTest> expanded(
            List<Observation.FoundTest> known, WorkerSession session, Question.UnitTests asked, Limits limits)
            throws IOException {
        List<Observation.FoundTest> tests = new ArrayList<>();
        for (Observation.FoundTest each : known) {
            UnitRun run = each.isFactory()
                    ? UnitRun.of(session, new Task.Unit(Task.Unit.Action.EXPAND, each.id(), seed(asked)), limits)
                    : null;
            if (run != null && run.outcome().ending().kind() == Ending.Kind.BROKEN) {
                throw new JudgeFaultException(run.outcome().ending().detail());
            }
            tests.addAll(
                    run != null
                                    && run.is(Observation.Tested.Outcome.PASSED)
                                    && !run.found().isEmpty()
                            ? run.found()
                            : List.of(each));
        }
        return tests;
    }
}
