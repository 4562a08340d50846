package org.tilejudge.worker.driver;

import org.tilejudge.api.OutputChecker;
import org.tilejudge.worker.context.RunContext;
import org.tilejudge.worker.wire.Observation;
import org.tilejudge.worker.wire.Task;

/** Asks a problem's own {@link OutputChecker} about one output. */
record CheckDriver(Task.Check task) implements Driver {
    @Override
    public void drive(SubmissionCaller caller) throws Exception {
        RunContext context = caller.context();
        context.console().muteStdout();
        OutputChecker checker = caller.instantiate(OutputChecker.class);
        caller.observe(new Observation.Checked(caller.charged(
                () -> checker.fault(task.input(), task.answer(), task.output()).orElse(null))));
        context.end(context.finish());
    }
}
