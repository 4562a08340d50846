package org.tilejudge.judge.internal.sandbox;

import java.time.Duration;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.tilejudge.judge.Size;
import org.tilejudge.message.Message;
import org.tilejudge.support.Texts;
import org.tilejudge.worker.wire.Budget;
import org.tilejudge.worker.wire.Ending;
import org.tilejudge.worker.wire.Usage;

/**
 * The judge's own clock on a run. It is far looser than the worker's, and acts only where that one has failed. It goes
 * by the system's clock of the process, by what the worker reports, and by time itself, since the first may be missing
 * and the second false.
 */
final class Watchdog {

    private static final Duration SLACK = Duration.ofSeconds(5);

    /** Stacks, classes and compiled code, which the heap's size doesn't bound. */
    private static final Size MOST_BESIDE_HEAP = Size.mib(512);

    /** A run may take this many times longer than on a core of its own, before it is given up as the judge's fault. */
    private static final int MOST_SLOWDOWN = 4;

    private final Watched worker;
    private final Budget budget;
    private final Size heap;
    private volatile @Nullable Usage heartbeat;
    private volatile @Nullable Ending ending;
    private volatile boolean newBoard = true;
    private Duration cpuBeforeBoard = Duration.ZERO;
    private Duration lastCpu = Duration.ZERO;
    private Duration lastCharged = Duration.ZERO;
    private Duration idle = Duration.ZERO;
    private Duration silence = Duration.ZERO;
    private Duration chargedBeforeBoard = Duration.ZERO;
    private Duration elapsed = Duration.ZERO;

    /** A worker's process, as the system shows it. */
    interface Watched {

        /** Returns the processor time of the whole JVM, or zero where the system doesn't tell, as macOS doesn't. */
        Duration cpu();

        /** Returns the JVM's real footprint, or nothing where the system doesn't tell. */
        Optional<Size> resident();

        void kill();
    }

    Watchdog(Watched worker, Budget budget, Size heap) {
        this.worker = worker;
        this.budget = budget;
        this.heap = heap;
    }

    void heard(Usage usage) {
        heartbeat = usage;
    }

    /** A board of a batch is done, and the next has the whole budget. */
    void nextBoard() {
        newBoard = true;
    }

    /** Returns why it has killed the worker, if it has. */
    Optional<Ending> ending() {
        return Optional.ofNullable(ending);
    }

    void tick() {
        Duration cpu = worker.cpu();

        silence = heartbeat == null ? silence.plus(Ticker.TICK) : Duration.ZERO;
        idle = hasAdvanced(cpu) ? Duration.ZERO : idle.plus(Ticker.TICK);
        elapsed = elapsed.plus(Ticker.TICK);
        if (newBoard) {
            newBoard = false;
            cpuBeforeBoard = cpu;
            chargedBeforeBoard = lastCharged;
            idle = Duration.ZERO;
            elapsed = Duration.ZERO;
        }
        Duration used = Collections.max(List.of(cpu.minus(cpuBeforeBoard), lastCharged.minus(chargedBeforeBoard)));
        Duration mostCpu = budget.cpu().multipliedBy(3).plus(SLACK);
        if (used.compareTo(mostCpu) > 0) {
            kill(Ending.of(Ending.Kind.OUT_OF_TIME));
        } else if (idle.compareTo(budget.waiting().plus(SLACK)) > 0) {
            // While a submission waits, its supervisor still reports. If neither runs, the process was stopped.
            kill(
                    silence.compareTo(SLACK) > 0
                            ? Ending.of(
                                    Ending.Kind.BROKEN, Message.of("sandbox.worker.stopped", Texts.seconds(silence)))
                            : Ending.of(Ending.Kind.WAITED_TOO_LONG));
        } else if (elapsed.compareTo(mostCpu.plus(budget.waiting()).multipliedBy(MOST_SLOWDOWN)) > 0) {
            kill(Ending.of(Ending.Kind.BROKEN, Message.of("sandbox.worker.endless", Texts.seconds(elapsed))));
        } else if (worker.resident()
                .filter(size -> size.bytes() > heap.bytes() + MOST_BESIDE_HEAP.bytes())
                .isPresent()) {
            kill(Ending.of(Ending.Kind.OUT_OF_MEMORY, Message.of("sandbox.memory.beside-heap", MOST_BESIDE_HEAP)));
        }
    }

    /**
     * The supervisor's own ticking moves the process's clock, so that clock counts only while the supervisor is silent.
     */
    private boolean hasAdvanced(Duration cpu) {
        Usage heard = heartbeat;
        heartbeat = null;
        boolean advanced = heard == null
                ? cpu.minus(lastCpu).toMillis() > 10
                : heard.cpu().minus(lastCharged).toMillis() > 0;
        lastCpu = cpu;
        lastCharged = heard == null ? lastCharged : heard.cpu();
        return advanced;
    }

    private void kill(Ending why) {
        if (ending == null) {
            ending = why;
            worker.kill();
        }
    }
}
