package org.tilejudge.worker.steps;

import java.util.Random;
import java.util.concurrent.atomic.AtomicLong;
import org.jspecify.annotations.Nullable;

/** Stands in for the JDK's sources of seeds, so that a program that gives none draws the same numbers in every run. */
public final class FixedSeeds {

    private static final long GOLDEN = 0x9E3779B97F4A7C15L;

    // None has an initialiser, because the JDK asks for seeds before much else of it works.
    private static long seeds;
    private static long hashes;
    private static @Nullable Random shared;
    private static @Nullable AtomicLong seeder;

    private FixedSeeds() {}

    /** For the clock, where it goes into a seed or a salt. */
    public static long clock() {
        return GOLDEN;
    }

    /** For a thread's id, where it goes into a seed. */
    public static long id(Thread thread) {
        return 1;
    }

    /** For the number that sets one {@code new Random()} apart from the next. */
    public static long nextSeed() {
        return scramble(++seeds);
    }

    /** For the generator behind {@code Math.random} and {@code Collections.shuffle}. */
    public static Random shared() {
        return shared != null ? shared : new Random(0);
    }

    /** For the counter that seeds {@code ThreadLocalRandom} and {@code SplittableRandom}. */
    public static AtomicLong seeder() {
        return seeder != null ? seeder : new AtomicLong();
    }

    static void reset() {
        seeds = 0;
        hashes = 0;
        shared = new Random(0);
        seeder = new AtomicLong(GOLDEN);
    }

    static long nextHash() {
        return scramble(++hashes);
    }

    static long scramble(long number) {
        long mixed = (number + 1) * GOLDEN;
        mixed = (mixed ^ (mixed >>> 32)) * GOLDEN;
        return mixed ^ (mixed >>> 29);
    }
}
