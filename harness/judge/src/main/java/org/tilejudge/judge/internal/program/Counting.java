package org.tilejudge.judge.internal.program;

import java.time.Duration;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import org.tilejudge.judge.Limits;
import org.tilejudge.judge.Size;
import org.tilejudge.judge.internal.sandbox.Run;
import org.tilejudge.judge.internal.sandbox.Session;
import org.tilejudge.worker.wire.Ending;
import org.tilejudge.worker.wire.Observation;
import org.tilejudge.worker.wire.Order;

/** A program that has been rewritten to count its steps, with the workers that can run it. For one thread. */
public final class Counting implements AutoCloseable {

    /**
     * Below this, what the JDK does only the first time could be a thousandth of the count, and a repeat costs little.
     */
    private static final long LIGHT_STEPS = 5_000_000;

    private static final int SLOWDOWN = 10;
    private static final Duration SLACK = Duration.ofSeconds(5);

    private final Session session;
    private final boolean needsOwnJvm;

    /** A counted run. Its tally is missing if the worker died. */
    public record Counted(Run run, Optional<Observation.Tally> tally) {}

    Counting(Session session, boolean needsOwnJvm) {
        this.session = session;
        this.needsOwnJvm = needsOwnJvm;
    }

    /** Returns limits under which whatever passes the real ones still ends, though counting slows it. */
    public static Limits eased(Limits limits) {
        Duration time =
                Collections.min(List.of(limits.time().multipliedBy(SLOWDOWN).plus(SLACK), Limits.LONGEST));
        long memory = Math.min(2 * limits.memory().bytes(), Limits.LARGEST.bytes());
        return limits.withTime(time).withMemory(new Size(memory));
    }

    /**
     * Counts a run. Where the JDK may have been warming up, it counts a second one, so that no order of tests shows.
     */
    public Counted count(Order order) {
        Counted first = once(order);
        boolean doubtful = first.tally()
                .filter(tally -> tally.cold() || tally.steps() < LIGHT_STEPS)
                .isPresent();
        boolean again = first.run().ending().kind() == Ending.Kind.BROKEN || (doubtful && session.hasWorker());
        return again ? once(order) : first;
    }

    /** Returns the session, for runs that are batches. */
    public Session session() {
        return session;
    }

    @Override
    public void close() {
        session.close();
    }

    private Counted once(Order order) {
        List<Observation> heard = new ArrayList<>();
        Run run = session.attempt(order, heard::add);
        if (needsOwnJvm) {
            session.retireWorker();
        }
        return new Counted(
                run,
                heard.stream()
                        .filter(Observation.Tally.class::isInstance)
                        .map(Observation.Tally.class::cast)
                        .findFirst());
    }
}
