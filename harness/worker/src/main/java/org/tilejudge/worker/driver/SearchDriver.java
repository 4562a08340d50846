package org.tilejudge.worker.driver;

import java.time.Duration;
import java.util.List;
import java.util.Optional;
import org.tilejudge.api.Board;
import org.tilejudge.api.Move;
import org.tilejudge.api.Solver;
import org.tilejudge.message.Message;
import org.tilejudge.worker.stage.Stage;
import org.tilejudge.worker.steps.StepProfile;
import org.tilejudge.worker.wire.Ending;
import org.tilejudge.worker.wire.Nodes;
import org.tilejudge.worker.wire.Observation;
import org.tilejudge.worker.wire.Task;

/** Gives one {@link Solver} a batch of boards, each with the whole budget, and reports as it goes. */
record SearchDriver(Task.Search task) implements Driver {

    /** A message holds no more. */
    private static final int MOST_MOVES = 1_000_000;

    @Override
    public void drive(Calls calls) throws Exception {
        Stage stage = calls.stage();
        stage.console().muteStdout();
        Solver solver = calls.instantiate(Solver.class);
        for (int index = 0; index < task.batch().size() && stage.ending() == null; index++) {
            Observation.Solved solved = solve(calls, solver, task.batch().board(index));
            if (solved.moves().orElse(List.of()).size() > MOST_MOVES) {
                stage.end(Ending.of(Ending.Kind.TOO_MUCH_OUTPUT, Message.of("worker.too-many-moves", MOST_MOVES)));
            }
            calls.observe(solved);
        }
        stage.end(stage.finish());
    }

    private Observation.Solved solve(Calls calls, Solver solver, Board start) throws Exception {
        Board goal = task.batch().goal();
        if (task.listening() == Task.Search.Listening.NONE) {
            long stepsBefore = StepProfile.stepsSoFar();
            Optional<List<Move>> moves = calls.solution(() -> solver.solve(start, goal));
            return new Observation.Solved(moves, Duration.ZERO, Nodes.NONE, StepProfile.stepsSoFar() - stepsBefore);
        }
        NodeCounter counter = new NodeCounter();
        Tracer tracer =
                task.listening() == Task.Search.Listening.TRACE ? new Tracer(start, counter, calls::observe) : null;
        Duration before = calls.used();
        Optional<List<Move>> moves = calls.solution(() -> solver.solve(start, goal, tracer != null ? tracer : counter));
        Duration cpu = calls.used().minus(before);
        if (tracer != null) {
            calls.observe(tracer.totals());
        }
        return new Observation.Solved(moves, cpu, counter.nodes(), 0);
    }
}
