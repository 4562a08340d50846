package org.tilejudge.worker.driver;

import java.time.Duration;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.Optional;
import java.util.ServiceLoader;
import java.util.concurrent.Callable;
import java.util.function.Supplier;
import org.tilejudge.api.Move;
import org.tilejudge.message.Message;
import org.tilejudge.worker.context.RunContext;
import org.tilejudge.worker.meter.CpuMeter;
import org.tilejudge.worker.steps.StepCounter;
import org.tilejudge.worker.wire.Observation;
import org.tilejudge.worker.wire.Outbox;
import org.tilejudge.worker.wire.Reply;

/** Makes a driver's calls into the submission. Only what happens inside a call is charged. */
public final class SubmissionCaller {

    private final RunContext context;
    private final CpuMeter cpu;
    private final Outbox outbox;

    /** Makes calls in this context, and charges their time to this meter. */
    public SubmissionCaller(RunContext context, CpuMeter cpu, Outbox outbox) {
        this.context = context;
        this.cpu = cpu;
        this.outbox = outbox;
    }

    RunContext context() {
        return context;
    }

    void report(Reply reply) {
        if (context.ending() == null) {
            outbox.send(reply);
        }
    }

    void reportSoon(Reply reply) {
        if (context.ending() == null) {
            outbox.sendSoon(reply);
        }
    }

    /** Tells the judge something. After a board's last observation, the next board has the whole budget. */
    void observe(Observation observation) {
        if (observation.endsBoard()) {
            cpu.nextBoard();
        }
        report(new Reply.Observed(observation));
    }

    Duration used() {
        return cpu.used();
    }

    <T> T charged(Callable<T> submission) throws Exception {
        cpu.enter();
        try {
            return submission.call();
        } finally {
            StepCounter.pause();
            cpu.leave();
        }
    }

    <T> T uncharged(Supplier<T> work) {
        return cpu.uncharged(work);
    }

    /** Finds the submission's implementation with {@link ServiceLoader}, and makes one. */
    <S> S instantiate(Class<S> service) throws Exception {
        ServiceLoader<S> providers = ServiceLoader.load(service, context.loader());
        Iterator<S> found = providers.iterator();
        if (!found.hasNext()) {
            throw new IllegalStateException("no " + service.getSimpleName() + " was found");
        }
        return charged(found::next);
    }

    /** Copies what a {@code Solver} returned, since a list of its own making could run its code later. */
    Optional<List<Move>> solution(Callable<Optional<List<Move>>> solve) throws Exception {
        return charged(() -> {
            Optional<List<Move>> moves = solve.call();
            // If the list is the submission's own, its first step is counted again.
            StepCounter.pause();
            if (moves == null) {
                throw new BadReturnValueException(Message.of("worker.null-result"));
            }
            if (moves.isEmpty()) {
                return moves;
            }
            List<Move> copy = new ArrayList<>(moves.get());
            if (copy.contains(null)) {
                throw new BadReturnValueException(Message.of("worker.null-move", copy.indexOf(null) + 1));
            }
            return Optional.of(copy);
        });
    }
}
