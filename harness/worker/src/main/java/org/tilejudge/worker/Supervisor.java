package org.tilejudge.worker;

import static java.util.Objects.requireNonNull;

import java.time.Duration;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.LockSupport;
import org.jspecify.annotations.Nullable;
import org.tilejudge.message.Message;
import org.tilejudge.worker.driver.BrokenContract;
import org.tilejudge.worker.driver.Calls;
import org.tilejudge.worker.driver.Driver;
import org.tilejudge.worker.meter.CpuMeter;
import org.tilejudge.worker.meter.Heap;
import org.tilejudge.worker.meter.MemoryMeter;
import org.tilejudge.worker.meter.ThreadMeter;
import org.tilejudge.worker.stage.Crashes;
import org.tilejudge.worker.stage.Stage;
import org.tilejudge.worker.stage.SubmissionLoader;
import org.tilejudge.worker.stage.Traces;
import org.tilejudge.worker.steps.StepProfile;
import org.tilejudge.worker.wire.Budget;
import org.tilejudge.worker.wire.Code;
import org.tilejudge.worker.wire.Ending;
import org.tilejudge.worker.wire.Observation;
import org.tilejudge.worker.wire.Order;
import org.tilejudge.worker.wire.Outbox;
import org.tilejudge.worker.wire.Reply;
import org.tilejudge.worker.wire.Usage;

/** Watches one run and holds it to its budget. None of the submission's code ever runs on the supervisor's thread. */
final class Supervisor {

    private static final int TICK_MILLIS = 10;
    private static final int TICKS_A_PULSE = 5;
    private static final long FIRST_NAP_NANOS = 20_000;

    /** How long threads that are on their way out get, before the worker counts as spent. */
    private static final int GRACE_MILLIS = 20;

    private final Budget budget;
    private final Outbox outbox;
    private final Driver driver;
    private final Stage stage;
    private final ThreadMeter threads = new ThreadMeter();
    private final CpuMeter cpu = new CpuMeter();
    private final MemoryMeter memory;
    private final Thread supervisor = Thread.currentThread();
    private final Thread first;
    private final @Nullable StepProfile ledger;

    private Duration used = Duration.ZERO;
    private Duration waited = Duration.ZERO;
    private Duration usedBeforeLap = Duration.ZERO;
    private int lap;
    private volatile boolean driven;

    Supervisor(Code code, Order order, Heap heap, Outbox outbox) {
        this.budget = order.budget();
        this.outbox = outbox;
        this.driver = Driver.of(order.task());
        this.stage = Stage.open(code, driver.stdin(), budget.outputBytes(), outbox);
        this.first = new Thread(SubmissionThreads.GROUP, this::drive, "main");
        this.ledger = StepProfile.isOn()
                ? StepProfile.open(
                        first,
                        SubmissionLoader.NAME,
                        budget.steps(),
                        () -> stage.end(Ending.of(Ending.Kind.OUT_OF_STEPS)))
                : null;
        this.memory = new MemoryMeter(heap, cpu, budget.memoryBytes());
    }

    Reply.Done supervise() {
        first.start();
        for (int tick = 1; stage.ending() == null; tick++) {
            Thread awaited = awaited();
            if (awaited == null) {
                stage.end(stage.finish());
            } else {
                await(awaited, TICK_MILLIS);
                if (awaited.isAlive() && stage.ending() == null) {
                    watch(tick);
                }
            }
        }
        Reply.Done done = report(requireNonNull(stage.ending()));
        if (ledger != null) {
            outbox.send(new Reply.Observed(new Observation.Tally(ledger.steps(), ledger.wasCold(), ledger.places())));
        }
        return done;
    }

    private void drive() {
        try {
            driver.drive(new Calls(stage, cpu, outbox));
        } catch (BrokenContract e) {
            stage.end(Ending.of(Ending.Kind.CRASHED, e.reason()));
        } catch (Throwable thrown) {
            if (stage.ending() == null) {
                stage.end(Crashes.of(thrown, stage.console()));
            }
        } finally {
            driven = true;
            LockSupport.unpark(supervisor);
        }
    }

    /** {@code join} would need the thread's monitor, which a {@code synchronized run} holds to its end. */
    @SuppressWarnings("ReferenceEquality")
    private void await(Thread thread, int millis) {
        long end = System.nanoTime() + TimeUnit.MILLISECONDS.toNanos(millis);
        long nap = FIRST_NAP_NANOS;
        for (long left = end - System.nanoTime(); left > 0 && thread.isAlive(); left = end - System.nanoTime()) {
            if (thread == first && !driven) {
                LockSupport.parkNanos(left);
            } else {
                LockSupport.parkNanos(Math.min(left, nap));
                nap *= 2;
            }
        }
    }

    /** As under plain java, a program is over when its last non-daemon thread and then its shutdown hooks are. */
    private @Nullable Thread awaited() {
        if (first.isAlive()) {
            return first;
        }
        for (Thread thread : threads.alive()) {
            if (!thread.isDaemon()) {
                return thread;
            }
        }
        if (stage.shutdownHooks().isEmpty()) {
            return null;
        }
        Thread shutdown = new Thread(SubmissionThreads.GROUP, stage::runShutdownHooks, "shutdown");
        shutdown.start();
        return shutdown;
    }

    private void watch(int tick) {
        memory.watch();
        Duration before = used;
        used = cpu.used();
        if (cpu.lap() != lap) {
            lap = cpu.lap();
            usedBeforeLap = used;
            waited = Duration.ZERO;
        }
        // A thread that waits for a core is RUNNABLE, so a loaded machine adds nothing here.
        if (used.minus(before).toMillis() < TICK_MILLIS / 2 && !anyRunnable()) {
            waited = waited.plusMillis(TICK_MILLIS);
        }
        if (threads.peak() > budget.threads()) {
            stage.end(Ending.of(Ending.Kind.TOO_MANY_THREADS));
        } else if (used.minus(usedBeforeLap).compareTo(budget.cpu()) > 0) {
            interrupt(Ending.Kind.OUT_OF_TIME);
        } else if (waited.compareTo(budget.waiting()) > 0) {
            interrupt(Ending.Kind.WAITED_TOO_LONG);
        } else if (tick % TICKS_A_PULSE == 0) {
            stage.console().drain();
            outbox.send(new Reply.Pulse(new Usage(used, memory.peak())));
        }
    }

    private boolean anyRunnable() {
        for (Thread thread : threads.alive()) {
            if (thread.getState() == Thread.State.RUNNABLE) {
                return true;
            }
        }
        return false;
    }

    private void interrupt(Ending.Kind kind) {
        StackTraceElement[] frames = first.getStackTrace();
        Ending lost = stage.finish();
        if (memory.isOverLimit()) {
            stage.end(Ending.of(Ending.Kind.OUT_OF_MEMORY));
        } else if (kind == Ending.Kind.WAITED_TOO_LONG && lost.kind() == Ending.Kind.LOST_A_THREAD) {
            // It waits for a thread that has died: the exception is the cause, not the clock.
            stage.end(new Ending(Ending.Kind.CRASHED, lost.detail(), lost.trace()));
        } else if (first.isAlive()) {
            stage.end(new Ending(kind, Traces.place(frames).orElse(Message.NONE), Traces.shorten(frames)));
        } else {
            stage.end(Ending.of(kind, Ending.AFTER_MAIN));
        }
    }

    private Reply.Done report(Ending ending) {
        Usage usage = new Usage(cpu.used(), memory.peak());
        stage.console().drain();
        if (threads.peak() > budget.threads() && ending.kind() != Ending.Kind.FORBIDDEN) {
            return new Reply.Done(Ending.of(Ending.Kind.TOO_MANY_THREADS), usage, Reply.Done.Fitness.SPENT);
        }
        if (!ending.kind().leavesWorkerWhole() || !allThreadsEnd()) {
            return new Reply.Done(ending, usage, Reply.Done.Fitness.SPENT);
        }
        Stage.close();
        return new Reply.Done(ending, usage, Reply.Done.Fitness.CLEAN);
    }

    private boolean allThreadsEnd() {
        for (Thread thread : threads.alive()) {
            await(thread, GRACE_MILLIS);
            if (thread.isAlive()) {
                return false;
            }
        }
        return threads.alive().isEmpty();
    }
}
