package org.tilejudge.worker.driver;

import org.tilejudge.api.OutputChecker;
import org.tilejudge.worker.stage.Stage;
import org.tilejudge.worker.wire.Observation;
import org.tilejudge.worker.wire.Task;

/** Asks a problem's own {@link OutputChecker} about one output. */
record CheckDriver(Task.Check task) implements Driver {
    @Override
    public void drive(Calls calls) throws Exception {
        Stage stage = calls.stage();
        stage.console().muteStdout();
        OutputChecker checker = calls.instantiate(OutputChecker.class);
        calls.observe(new Observation.Checked(calls.charged(
                () -> checker.fault(task.input(), task.answer(), task.output()).orElse(null))));
        stage.end(stage.finish());
    }
}
