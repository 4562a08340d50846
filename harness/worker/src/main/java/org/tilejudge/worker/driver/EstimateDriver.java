package org.tilejudge.worker.driver;

import org.tilejudge.api.Board;
import org.tilejudge.api.Heuristic;
import org.tilejudge.worker.stage.Stage;
import org.tilejudge.worker.wire.Observation;
import org.tilejudge.worker.wire.Reply;
import org.tilejudge.worker.wire.Task;

/** Gives one {@link Heuristic} a batch of boards. */
record EstimateDriver(Task.Estimate task) implements Driver {

    @Override
    public void drive(Calls calls) throws Exception {
        Stage stage = calls.stage();
        stage.console().muteStdout();
        Heuristic heuristic = calls.instantiate(Heuristic.class);
        for (int index = 0; index < task.batch().size() && stage.ending() == null; index++) {
            Board board = task.batch().board(index);
            Observation estimate = new Observation.Estimated(
                    calls.charged(() -> heuristic.estimate(board, task.batch().goal())));
            if (task.clock() == Task.Estimate.Clock.EACH_BOARD) {
                calls.observe(estimate);
            } else {
                calls.report(new Reply.Observed(estimate));
            }
        }
        stage.end(stage.finish());
    }
}
