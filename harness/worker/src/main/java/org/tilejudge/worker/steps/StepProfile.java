package org.tilejudge.worker.steps;

import static java.util.Objects.requireNonNullElse;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.SplittableRandom;
import org.jspecify.annotations.Nullable;

/**
 * One run's steps, and where they went. Whenever a thread's grant of steps runs out, those steps are attributed to the
 * line that it is at. That is a sampling profiler whose clock is the count itself, so it repeats as the count does.
 */
public final class StepProfile {

    /**
     * A run that has passed its limit may take this many more steps, so that a near miss still gets an exact count.
     */
    private static final long GRACE = 10_000_000;

    private static final int SMALLEST_GRANT = 500;
    private static final int GRANTS_A_DOUBLING = 200;
    private static volatile @Nullable StepProfile current;

    /** Whether a class of the JDK was initialised on the submission's behalf. */
    volatile boolean cold;

    private final String loaderName;
    private final long limit;
    private final Runnable onOverrun;
    private final List<ThreadSteps> threads = new ArrayList<>();
    private final Map<Place, Long> places = new HashMap<>();
    private final SplittableRandom jitter = new SplittableRandom(1);
    private long ofEndedThreads;
    private long atLimit;
    private boolean overrun;

    /**
     * A line of the submission's.
     *
     * @param callee the JDK or API method that it had called, such as {@code ArrayList.contains}, or empty
     */
    public record Place(String className, String method, String file, int line, String callee) {}

    private StepProfile(String loaderName, long limit, Runnable onOverrun) {
        this.loaderName = loaderName;
        this.limit = limit;
        this.onOverrun = onOverrun;
    }

    /** Starts counting in this JVM, for all threads but those that are alive now. */
    public static void switchOn() {
        Thread.getAllStackTraces().keySet().forEach(thread -> ThreadSteps.attach(thread, null));
        IdentityHashes.calibrate();
        StepCounter.on = true;
    }

    /** Tells whether this JVM counts. */
    public static boolean isOn() {
        return StepCounter.on;
    }

    /** Begins a run. The driver's thread, which must not have started, counts only from the submission's first step. */
    public static StepProfile open(Thread driver, String loaderName, long limit, Runnable onOverrun) {
        StepProfile profile = new StepProfile(loaderName, limit, onOverrun);
        current = profile;
        FixedSeeds.reset();
        ThreadSteps.attach(driver, profile).pause();
        return profile;
    }

    /** Returns the steps of the run that goes on, or 0 where none are counted. */
    public static long stepsSoFar() {
        StepProfile profile = current;
        return profile == null ? 0 : profile.steps();
    }

    static @Nullable StepProfile current() {
        return current;
    }

    /** Returns the steps so far; of a run that was ended for them, those at which it passed its limit. */
    public synchronized long steps() {
        long steps = ofEndedThreads;
        for (ThreadSteps threadSteps : threads) {
            steps += threadSteps.steps();
        }
        return overrun ? atLimit : steps;
    }

    /** Tells whether the JDK did something for the first time, which a second run would find done. */
    public boolean wasCold() {
        return cold;
    }

    /** Returns the steps that were put on each place. */
    public synchronized Map<Place, Long> places() {
        return new HashMap<>(places);
    }

    synchronized void add(ThreadSteps threadSteps) {
        for (Iterator<ThreadSteps> known = threads.iterator(); known.hasNext(); ) {
            ThreadSteps other = known.next();
            if (other.hasEnded()) {
                ofEndedThreads += other.steps();
                known.remove();
            }
        }
        threads.add(threadSteps);
    }

    /** Takes a paused thread's report, and returns its next grant of steps. */
    synchronized long report(long taken) {
        if (overrun) {
            return StepCounter.UNLIMITED;
        }
        sample(taken);
        long steps = steps();
        if (steps > limit && atLimit == 0) {
            atLimit = steps;
        }
        if (steps - limit > GRACE) {
            overrun = true;
            onOverrun.run();
        }
        // Uneven grants can't fall into step with a loop.
        long usual = Math.max(SMALLEST_GRANT, steps / GRANTS_A_DOUBLING);
        long grant = usual / 2 + jitter.nextLong(usual);
        return steps > limit ? grant : Math.min(grant, limit - steps);
    }

    private void sample(long taken) {
        String callee = "";
        for (StackTraceElement frame : new Throwable().getStackTrace()) {
            String type = frame.getClassName();
            if (loaderName.equals(frame.getClassLoaderName())) {
                places.merge(
                        new Place(
                                type,
                                frame.getMethodName(),
                                requireNonNullElse(frame.getFileName(), type),
                                frame.getLineNumber(),
                                callee),
                        taken,
                        Long::sum);
                return;
            }
            if (!type.startsWith("org.tilejudge.worker.")) {
                callee = type.substring(type.lastIndexOf('.') + 1) + "." + frame.getMethodName();
            }
        }
    }
}
