package org.tilejudge.worker.driver;

import org.tilejudge.api.Board;
import org.tilejudge.api.Heuristic;
import org.tilejudge.worker.context.RunContext;
import org.tilejudge.worker.wire.Observation;
import org.tilejudge.worker.wire.Reply;
import org.tilejudge.worker.wire.Task;

/** Gives one {@link Heuristic} a batch of boards. */
record EstimateDriver(Task.Estimate task) implements Driver {

    @Override
    public void drive(SubmissionCaller caller) throws Exception {
        RunContext context = caller.context();
        context.console().muteStdout();
        Heuristic heuristic = caller.instantiate(Heuristic.class);
        for (int index = 0; index < task.batch().size() && context.ending() == null; index++) {
            Board board = task.batch().board(index);
            Observation estimate = new Observation.Estimated(
                    caller.charged(() -> heuristic.estimate(board, task.batch().goal())));
            if (task.clock() == Task.Estimate.Clock.EACH_BOARD) {
                caller.observe(estimate);
            } else {
                caller.reportSoon(new Reply.Observed(estimate));
            }
        }
        context.end(context.finish());
    }
}
