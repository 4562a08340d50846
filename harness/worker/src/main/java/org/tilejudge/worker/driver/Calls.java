package org.tilejudge.worker.driver;

import java.time.Duration;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.Optional;
import java.util.ServiceLoader;
import java.util.concurrent.Callable;
import org.tilejudge.api.Move;
import org.tilejudge.message.Message;
import org.tilejudge.worker.meter.CpuMeter;
import org.tilejudge.worker.stage.Stage;
import org.tilejudge.worker.steps.Fuel;
import org.tilejudge.worker.wire.Observation;
import org.tilejudge.worker.wire.Outbox;
import org.tilejudge.worker.wire.Reply;

/** A driver's way into the submission. Only what happens inside a call is charged. */
public final class Calls {

    private final Stage stage;
    private final CpuMeter cpu;
    private final Outbox outbox;

    /** Calls on this stage, on this clock. */
    public Calls(Stage stage, CpuMeter cpu, Outbox outbox) {
        this.stage = stage;
        this.cpu = cpu;
        this.outbox = outbox;
    }

    Stage stage() {
        return stage;
    }

    void report(Reply reply) {
        if (stage.ending() == null) {
            outbox.send(reply);
        }
    }

    /** Reports on a batch. After a board's last word, the next one has the whole budget. */
    void observe(Observation observation) {
        if (observation.endsBoard()) {
            cpu.nextLap();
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
            Fuel.pause();
            cpu.leave();
        }
    }

    /** Finds the submission's implementation with {@link ServiceLoader}, and makes one. */
    <S> S instantiate(Class<S> service) throws Exception {
        ServiceLoader<S> providers = ServiceLoader.load(service, stage.loader());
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
            Fuel.pause();
            if (moves == null) {
                throw new BrokenContract(Message.of("worker.null-result"));
            }
            if (moves.isEmpty()) {
                return moves;
            }
            List<Move> copy = new ArrayList<>(moves.get());
            if (copy.contains(null)) {
                throw new BrokenContract(Message.of("worker.null-move", copy.indexOf(null) + 1));
            }
            return Optional.of(copy);
        });
    }
}
