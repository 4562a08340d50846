package org.tilejudge.worker.context;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import java.io.InputStream;
import java.io.PrintStream;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Properties;
import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.atomic.AtomicReference;
import java.util.concurrent.locks.LockSupport;
import org.jspecify.annotations.Nullable;
import org.tilejudge.message.Message;
import org.tilejudge.worker.folder.TestFolder;
import org.tilejudge.worker.folder.WorkingDirectory;
import org.tilejudge.worker.steps.StepCounter;
import org.tilejudge.worker.wire.Ending;
import org.tilejudge.worker.wire.Observation;
import org.tilejudge.worker.wire.Outbox;
import org.tilejudge.worker.wire.Reply;
import org.tilejudge.worker.wire.Task;

/** One run's surroundings, and how it ended. Only the first ending is kept, and nothing printed after it counts. */
public final class RunContext {

    private static final Locale LOCALE = Locale.getDefault();

    private static final PrintStream STDERR = System.err;
    private static volatile @Nullable RunContext current;

    private final SubmissionLoader loader;
    private final Console console;
    private final TestFolder folder;
    private final Outbox outbox;
    private final long startMillis = System.currentTimeMillis();
    private final Queue<Thread> shutdownHooks = new ConcurrentLinkedQueue<>();
    private final AtomicReference<@Nullable Ending> ending = new AtomicReference<>();
    private volatile @Nullable Ending lostThread;
    private volatile @Nullable TypedConsole terminal;
    private @Nullable Properties properties;

    /** Unwinds a thread, so that the worker can be used again. The run is over whether or not it is caught. */
    private static final class Ended extends Error {
        Ended() {
            super(null, null, false, false);
        }
    }

    private RunContext(SubmissionLoader loader, TestFolder folder, ByteBuffer input, long outputBytes, Outbox outbox) {
        this.outbox = outbox;
        this.folder = folder;
        this.loader = loader;
        console = new Console(input, outputBytes, outbox, () -> abort(Ending.of(Ending.Kind.TOO_MUCH_OUTPUT)));
    }

    /** Sets up a run. */
    public static RunContext open(
            SubmissionLoader loader, TestFolder folder, ByteBuffer input, long outputBytes, Outbox outbox) {
        RunContext context = new RunContext(loader, folder, input, outputBytes, outbox);
        context.console.install();

        current = context;
        return context;
    }

    /** Returns the run that goes on. There is only one: a worker with threads left over takes no other. */
    public static RunContext current() {
        return requireNonNull(current);
    }

    /** Undoes what the run may have changed in the JDK, and with that lets go of its classes and their statics. */
    public static void close() {
        System.setIn(InputStream.nullInputStream());
        System.setOut(STDERR);
        System.setErr(STDERR);
        Locale.setDefault(LOCALE);
        Thread.setDefaultUncaughtExceptionHandler(null);
        current = null;
    }

    /** Gives a program its input and its files, and from now on tells the judge what it reads. */
    public void prepare(Task.Main task) {
        folder.prepare(task, this::observe);
        console.readFrom(new ProgramInput(
                task.input(),
                task.stdin(),
                () -> observe(new Observation.LineRead((int) Math.min(console.stdoutBytes(), Integer.MAX_VALUE))),
                this::endForWantOfInput));
        terminal = task.stdin() == Task.Main.Stdin.PIPED ? null : TypedConsole.on(console);
    }

    /** Returns the loader of the submission's classes. */
    public SubmissionLoader loader() {
        return loader;
    }

    /** Returns the test's folder. */
    public TestFolder folder() {
        return folder;
    }

    /** Returns the standard streams. */
    public Console console() {
        return console;
    }

    /** Returns the terminal, or {@code null} where input isn't typed. */
    public @Nullable TypedConsole terminal() {
        return terminal;
    }

    /** Returns when the run began, by {@link System#currentTimeMillis}. */
    public long startMillis() {
        return startMillis;
    }

    /** Returns a copy of the system properties. The JDK reads the real ones, and some of those name files. */
    public synchronized Properties properties() {
        if (properties == null) {
            properties = (Properties) System.getProperties().clone();
            properties.setProperty("java.io.tmpdir", WorkingDirectory.PATH.toString());
        }
        return properties;
    }

    /** Returns the hooks that have yet to run. */
    public Queue<Thread> shutdownHooks() {
        return shutdownHooks;
    }

    /** Runs the shutdown hooks to their end. */
    public void runShutdownHooks() {
        List<Thread> started = new ArrayList<>();
        for (Thread hook = shutdownHooks.poll(); hook != null; hook = shutdownHooks.poll()) {
            hook.start();
            started.add(hook);
        }
        for (Thread hook : started) {
            while (hook.isAlive()) {
                LockSupport.parkNanos(1_000_000);
            }
        }
    }

    /** Notes the first exception that ended a thread other than the driver's. */
    public void loseThread(Thread thread, Throwable cause) {
        if (lostThread == null) {
            StepCounter.pause();
            Ending crash = Crashes.of(cause, console);
            lostThread = new Ending(
                    Ending.Kind.LOST_A_THREAD,
                    Message.of("worker.thread-died", Crashes.clipped(thread.getName()), crash.detail()),
                    crash.trace());
            StepCounter.resume();
        }
    }

    /** Returns the ending of a run that got to its end: {@code FINISHED}, unless a thread was lost on the way. */
    public Ending finish() {
        return requireNonNullElse(lostThread, Ending.FINISHED);
    }

    /** Ends the run, unless it has ended. */
    public void end(Ending how) {
        if (ending.compareAndSet(null, how)) {
            console.seal();
        }
    }

    /** Ends the run, and returns what to throw so that this thread ends too. */
    public Error unwind(Ending how) {
        end(how);
        return new Ended();
    }

    /** Ends the run and never returns. Throwing would not do: the submission could catch it. */
    public void abort(Ending how) {
        end(how);
        while (true) {
            Thread.interrupted();
            LockSupport.park();
        }
    }

    /** Returns how the run ended, or {@code null} while it goes on. */
    public @Nullable Ending ending() {
        return ending.get();
    }

    private void observe(Observation observation) {
        if (ending() == null) {
            outbox.send(new Reply.Observed(observation));
        }
    }

    private void endForWantOfInput() {
        StackTraceElement[] frames = new Throwable().getStackTrace();
        throw unwind(new Ending(
                Ending.Kind.WANTS_INPUT, StackTraces.place(frames).orElse(Message.NONE), StackTraces.shorten(frames)));
    }
}
