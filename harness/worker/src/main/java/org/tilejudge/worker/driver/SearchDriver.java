package org.tilejudge.worker.driver;

import java.time.Duration;
import java.util.List;
import java.util.Optional;
import org.tilejudge.api.Board;
import org.tilejudge.api.Move;
import org.tilejudge.api.Solver;
import org.tilejudge.message.Message;
import org.tilejudge.worker.context.RunContext;
import org.tilejudge.worker.steps.StepProfile;
import org.tilejudge.worker.wire.Ending;
import org.tilejudge.worker.wire.Nodes;
import org.tilejudge.worker.wire.Observation;
import org.tilejudge.worker.wire.Task;

/** Gives one {@link Solver} a batch of boards, each with the whole budget, and reports as it goes. */
record SearchDriver(Task.Search task) implements Driver {

    /** The judge refuses a reply that is much longer than this. */
    private static final int MOST_MOVES = 1_000_000;

    @Override
    public void drive(SubmissionCaller caller) throws Exception {
        RunContext context = caller.context();
        context.console().muteStdout();
        Solver solver = caller.instantiate(Solver.class);
        for (int index = 0; index < task.batch().size() && context.ending() == null; index++) {
            Observation.Solved solved = solve(caller, solver, task.batch().board(index));
            if (solved.moves().orElse(List.of()).size() > MOST_MOVES) {
                context.end(Ending.of(Ending.Kind.TOO_MUCH_OUTPUT, Message.of("worker.too-many-moves", MOST_MOVES)));
            }
            caller.observe(solved);
        }
        context.end(context.finish());
    }

    private Observation.Solved solve(SubmissionCaller caller, Solver solver, Board start) throws Exception {
        Board goal = task.batch().goal();
        if (task.listening() == Task.Search.Listening.NONE) {
            long stepsBefore = StepProfile.stepsSoFar();
            Optional<List<Move>> moves = caller.solution(() -> solver.solve(start, goal));
            return new Observation.Solved(moves, Duration.ZERO, Nodes.NONE, StepProfile.stepsSoFar() - stepsBefore);
        }
        NodeCounter counter = new NodeCounter();
        Tracer tracer =
                task.listening() == Task.Search.Listening.TRACE ? new Tracer(start, counter, caller::observe) : null;
        Duration before = caller.used();
        Optional<List<Move>> moves =
                caller.solution(() -> solver.solve(start, goal, tracer != null ? tracer : counter));
        Duration cpu = caller.used().minus(before);
        if (tracer != null) {
            caller.observe(tracer.totals());
        }
        return new Observation.Solved(moves, cpu, counter.nodes(), 0);
    }
}
