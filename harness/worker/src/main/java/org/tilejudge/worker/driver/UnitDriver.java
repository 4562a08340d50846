package org.tilejudge.worker.driver;

import java.util.Optional;
import java.util.concurrent.Callable;
import org.tilejudge.kit.host.KitHost;
import org.tilejudge.message.Message;
import org.tilejudge.worker.context.Crashes;
import org.tilejudge.worker.context.RunContext;
import org.tilejudge.worker.context.SubmissionLoader;
import org.tilejudge.worker.gate.CallCounts;
import org.tilejudge.worker.junit.Jupiter;
import org.tilejudge.worker.wire.Ending;
import org.tilejudge.worker.wire.Observation;
import org.tilejudge.worker.wire.Task;

/** Has JUnit find or run the instructor's tests. Only running is charged. */
record UnitDriver(Task.Unit task) implements Driver {
    /** What JUnit adds to the message of an {@code assertTrue}. */
    private static final String SAYS_NOTHING = " ==> expected: <true> but was: <false>";

    @Override
    public void drive(SubmissionCaller caller) throws Exception {
        RunContext context = caller.context();
        SubmissionLoader loader = context.loader();
        CallCounts.reset(loader.tests().countedMethods().size());
        Thread.currentThread().setContextClassLoader(Jupiter.contextLoader(loader));
        new JudgeAsHost(caller, task.seed()).install();
        try {
            if (task.action() == Task.Unit.Action.DISCOVER) {
                Jupiter.discover(loader.tests().classes().keySet(), caller::observe);
                caller.observe(new Observation.Tested(Observation.Tested.Outcome.PASSED, Message.NONE));
            } else {
                Callable<Optional<Throwable>> run = Jupiter.prepare(task, caller::observe);
                caller.charged(() -> report(run.call(), caller));
            }
        } finally {
            new KitHost().install();
        }
        context.end(context.finish());
    }

    /** Describing a throwable may run the submission's code, so this is charged too. */
    private static boolean report(Optional<Throwable> failure, SubmissionCaller caller) {
        Throwable thrown = failure.orElse(null);
        if (thrown == null) {
            caller.observe(new Observation.Tested(Observation.Tested.Outcome.PASSED, Message.NONE));
            return true;
        }
        Ending crash = Crashes.of(thrown, caller.context().console());
        if (Jupiter.isVerdictOfTheTest(thrown)) {
            caller.observe(new Observation.Tested(
                    Observation.Tested.Outcome.FAILED,
                    Message.of(
                            "worker.junit.assertion",
                            String.valueOf(thrown.getMessage()).replace(SAYS_NOTHING, ""))));
        } else if (thrown instanceof AssertionError) {
            caller.observe(new Observation.Tested(Observation.Tested.Outcome.FAILED, crash.detail()));
        } else if (thrown instanceof IncompatibleClassChangeError) {
            caller.context()
                    .end(Ending.of(
                            Ending.Kind.CRASHED,
                            Message.of(
                                    "worker.junit.wanted",
                                    String.valueOf(thrown.getMessage()).replace(".<init>", ""))));
        } else {
            caller.context().end(crash);
        }
        return false;
    }
}
