package org.tilejudge.worker;

import static java.util.Objects.requireNonNull;

import java.time.Duration;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.LockSupport;
import org.jspecify.annotations.Nullable;
import org.tilejudge.message.Message;
import org.tilejudge.worker.context.Crashes;
import org.tilejudge.worker.context.LoadedCode;
import org.tilejudge.worker.context.RunContext;
import org.tilejudge.worker.context.StackTraces;
import org.tilejudge.worker.context.SubmissionLoader;
import org.tilejudge.worker.driver.BadReturnValueException;
import org.tilejudge.worker.driver.Driver;
import org.tilejudge.worker.driver.SubmissionCaller;
import org.tilejudge.worker.folder.TestFolder;
import org.tilejudge.worker.meter.CpuMeter;
import org.tilejudge.worker.meter.Heap;
import org.tilejudge.worker.meter.LiveMemoryMeter;
import org.tilejudge.worker.meter.MemoryMeter;
import org.tilejudge.worker.meter.ThreadMeter;
import org.tilejudge.worker.observe.SearchRecorder;
import org.tilejudge.worker.steps.StepProfile;
import org.tilejudge.worker.wire.Budget;
import org.tilejudge.worker.wire.Ending;
import org.tilejudge.worker.wire.Observation;
import org.tilejudge.worker.wire.Outbox;
import org.tilejudge.worker.wire.Reply;
import org.tilejudge.worker.wire.RunRequest;
import org.tilejudge.worker.wire.Usage;

/** Watches one run and holds it to its budget. None of the submission's code ever runs on the supervisor's thread. */
final class Supervisor {

    private static final int TICK_MILLIS = 10;
    private static final int TICKS_PER_HEARTBEAT = 5;
    private static final long FIRST_SLEEP_NANOS = 20_000;

    /** How long threads that are on their way out get, before the worker counts as unfit for another run. */
    private static final int GRACE_MILLIS = 20;

    private final LoadedCode code;
    private final Budget budget;
    private final Outbox outbox;
    private final Driver driver;
    private final TestFolder folder;
    private final RunContext context;
    private final ThreadMeter threads = new ThreadMeter();
    private final CpuMeter cpu = new CpuMeter();
    private final MemoryMeter memory;
    private final @Nullable LiveMemoryMeter liveMemory;
    private final Thread supervisor = Thread.currentThread();
    private final Thread first;
    private final @Nullable StepProfile profile;
    private final @Nullable SearchRecorder recorder;

    private Duration used = Duration.ZERO;
    private Duration waited = Duration.ZERO;
    private Duration usedBeforeBoard = Duration.ZERO;
    private int boardsDone;
    private volatile boolean driverReturned;

    Supervisor(LoadedCode code, RunRequest request, Heap heap, Outbox outbox) {
        this.code = code;
        this.budget = request.budget();
        this.outbox = outbox;
        this.driver = Driver.of(request.task());
        this.folder = new TestFolder(
                code.code().resources(),
                work -> cpu.uncharged(() -> {
                    work.run();
                    return true;
                }));
        this.context = RunContext.open(code.take(), folder, driver.stdin(), budget.outputBytes(), outbox);
        this.first = new Thread(SubmissionThreads.GROUP, this::drive, "main");
        this.profile = StepProfile.isOn()
                ? StepProfile.open(
                        first,
                        SubmissionLoader.NAME,
                        budget.steps(),
                        () -> context.end(Ending.of(Ending.Kind.OUT_OF_STEPS)))
                : null;
        this.recorder = SearchRecorder.open(request.task());
        this.liveMemory = LiveMemoryMeter.open(request.task(), heap, cpu);
        heap.startRun(context.loader());
        this.memory = new MemoryMeter(heap, cpu, budget.memoryBytes());
    }

    Reply.Done supervise() {
        first.start();
        for (int tick = 1; context.ending() == null; tick++) {
            Thread awaited = awaited();
            if (awaited == null) {
                context.end(context.finish());
            } else {
                await(awaited, TICK_MILLIS);
                if (awaited.isAlive() && context.ending() == null) {
                    watch(tick);
                }
            }
        }
        Reply.Done done = report(requireNonNull(context.ending()));
        if (profile != null) {
            outbox.send(new Reply.Observed(
                    new Observation.StepReport(profile.steps(), profile.wasCold(), profile.places())));
        }
        if (recorder != null) {
            outbox.send(new Reply.Observed(recorder.soFar()));
            SearchRecorder.close();
        }
        return done;
    }

    private void drive() {
        try {
            driver.drive(new SubmissionCaller(context, cpu, outbox));
        } catch (BadReturnValueException e) {
            context.end(Ending.of(Ending.Kind.CRASHED, e.reason()));
        } catch (Throwable thrown) {
            if (context.ending() == null) {
                context.end(Crashes.of(thrown, context.console()));
            }
        } finally {
            driverReturned = true;
            LockSupport.unpark(supervisor);
        }
    }

    /** {@code join} would need the thread's monitor, which a {@code synchronized run} holds to its end. */
    @SuppressWarnings("ReferenceEquality")
    private void await(Thread thread, int millis) {
        long end = System.nanoTime() + TimeUnit.MILLISECONDS.toNanos(millis);
        long sleepNanos = FIRST_SLEEP_NANOS;
        for (long left = end - System.nanoTime(); left > 0 && thread.isAlive(); left = end - System.nanoTime()) {
            if (thread == first && !driverReturned) {
                LockSupport.parkNanos(left);
            } else {
                LockSupport.parkNanos(Math.min(left, sleepNanos));
                sleepNanos *= 2;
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
        if (context.shutdownHooks().isEmpty()) {
            return null;
        }
        Thread shutdown = new Thread(SubmissionThreads.GROUP, context::runShutdownHooks, "shutdown");
        shutdown.start();
        return shutdown;
    }

    private void watch(int tick) {
        memory.watch();
        folder.excess().ifPresent(limit -> context.end(Ending.of(Ending.Kind.TOO_MUCH_OUTPUT, limit)));
        Duration before = used;
        used = cpu.used();
        if (cpu.boardsDone() != boardsDone) {
            boardsDone = cpu.boardsDone();
            usedBeforeBoard = used;
            waited = Duration.ZERO;
        }
        // A thread that waits for a core is RUNNABLE, so a loaded machine adds nothing here.
        if (used.minus(before).toMillis() < TICK_MILLIS / 2 && !anyRunnable()) {
            waited = waited.plusMillis(TICK_MILLIS);
        }
        if (threads.peak() > budget.threads()) {
            context.end(Ending.of(Ending.Kind.TOO_MANY_THREADS));
        } else if (memory.hasOutgrownTheHeap()) {
            context.end(Ending.of(Ending.Kind.OUT_OF_MEMORY));
        } else if (used.minus(usedBeforeBoard).compareTo(budget.cpu()) > 0) {
            endOverBudget(Ending.Kind.OUT_OF_TIME);
        } else if (waited.compareTo(budget.waiting()) > 0) {
            endOverBudget(Ending.Kind.WAITED_TOO_LONG);
        } else if (tick % TICKS_PER_HEARTBEAT == 0) {
            context.console().drain();
            outbox.send(new Reply.Heartbeat(new Usage(used, memory.peak())));
            if (recorder != null && recorder.hasPaused()) {
                outbox.send(new Reply.Observed(recorder.soFar()));
            }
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

    private void endOverBudget(Ending.Kind kind) {
        StackTraceElement[] frames = first.getStackTrace();
        Ending lost = context.finish();
        if (memory.isOverLimit()) {
            context.end(Ending.of(Ending.Kind.OUT_OF_MEMORY));
        } else if (kind == Ending.Kind.WAITED_TOO_LONG && lost.kind() == Ending.Kind.LOST_A_THREAD) {
            // It waits for a thread that has died: the exception is the cause, not the clock.
            context.end(new Ending(Ending.Kind.CRASHED, lost.detail(), lost.trace()));
        } else if (first.isAlive()) {
            context.end(new Ending(kind, StackTraces.place(frames).orElse(Message.NONE), StackTraces.shorten(frames)));
        } else {
            context.end(Ending.of(kind, Ending.AFTER_MAIN));
        }
    }

    private Reply.Done report(Ending ended) {
        Usage usage = new Usage(
                cpu.used(),
                liveMemory == null ? memory.peak() : liveMemory.peak(),
                ended.kind() == Ending.Kind.OUT_OF_TIME ? cpu.spentOnMemory() : Duration.ZERO);
        context.console().drain();
        Ending ending = FolderReport.send(folder, ended, budget.outputBytes(), outbox);
        if (threads.peak() > budget.threads() && ending.kind() != Ending.Kind.FORBIDDEN) {
            return new Reply.Done(Ending.of(Ending.Kind.TOO_MANY_THREADS), usage, Reply.Done.WorkerState.SPENT);
        }
        // It may have outgrown the heap since the last tick. A batch's boards have been answered for already.
        if (ending.kind().leavesWorkerUsable() && cpu.boardsDone() == 0 && memory.hasOutgrownTheHeap()) {
            return new Reply.Done(Ending.of(Ending.Kind.OUT_OF_MEMORY), usage, Reply.Done.WorkerState.SPENT);
        }
        if (!ending.kind().leavesWorkerUsable() || !allThreadsEnd() || !folder.close()) {
            return new Reply.Done(ending, usage, Reply.Done.WorkerState.SPENT);
        }
        RunContext.close();
        code.giveBack(context.loader());
        return new Reply.Done(ending, usage, Reply.Done.WorkerState.CLEAN);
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
