package org.tilejudge.worker.steps;

import org.jspecify.annotations.Nullable;

/**
 * Makes identity hashes repeat. Just before an object is hashed, this writes the run's next number where HotSpot keeps
 * the hash, unless one is there. From then on the JVM itself gives that answer, to counted code and any other.
 */
public final class IdentityHashes {

    private static final long HASH_MASK = Integer.MAX_VALUE;
    private static final long LOCK_MASK = 3;
    private static final long UNLOCKED = 1;

    private static int shift;

    private IdentityHashes() {}

    /** This object's {@code hashCode} is about to be called. */
    public static void assignHash(@Nullable Object object) {
        if (StepCounter.on && object != null && !(object instanceof String) && !(object instanceof Number)) {
            long header = RawAccess.header(object, 0);
            if ((header & ((HASH_MASK << shift) | LOCK_MASK)) == UNLOCKED) {
                assign(object, header);
            }
        }
    }

    /** Finds the hash's place in the header, which differs between JDKs. */
    static void calibrate() {
        Object probe = new Object();
        int hash = System.identityHashCode(probe);
        while (((RawAccess.header(probe, 0) >>> shift) & HASH_MASK) != hash) {
            if (++shift > Integer.SIZE) {
                throw new IllegalStateException("steps can be counted only on a 64-bit HotSpot JVM");
            }
        }
    }

    /** Constants and classes outlive a run, so theirs must not depend on which run met them first. */
    @SuppressWarnings("EnumOrdinal")
    private static void assign(Object object, long header) {
        ThreadSteps threadSteps = ThreadSteps.current();
        long number;
        if (object instanceof Enum<?> || object instanceof Class<?>) {
            threadSteps.pause();
            number = FixedSeeds.scramble(
                    object instanceof Enum<?> constant
                            ? constant.ordinal()
                            : ((Class<?>) object).getName().hashCode());
            threadSteps.resume();
        } else if (threadSteps.isCounting()) {
            number = FixedSeeds.nextHash();
        } else {
            return;
        }
        long hash = number & HASH_MASK;
        RawAccess.swapHeader(object, 0, header, header | ((hash == 0 ? 1 : hash) << shift));
    }
}
