package org.tilejudge.puzzle;

import java.util.Random;

/** Random choices that a seed fixes for good. {@link Random} is the one generator whose every step Java specifies. */
final class SeededRandom {

    private final Random random;

    SeededRandom(long seed) {
        random = new Random(scramble(seed));
    }

    /** Returns one of 0 to {@code bound - 1}. */
    int below(int bound) {
        return random.nextInt(bound);
    }

    /** Returns this many of the values in random order, by the first steps of a Fisher-Yates shuffle. */
    int[] draw(int[] values, int count) {
        int[] pool = values.clone();
        int[] drawn = new int[count];
        for (int next = 0; next < count; next++) {
            Tiles.swap(pool, next, next + below(pool.length - next));
            drawn[next] = pool[next];
        }
        return drawn;
    }

    /** SplitMix64's finaliser. Without it the seeds 1, 2, 3 and so on would all begin with the same toss of a coin. */
    private static long scramble(long seed) {
        long bits = (seed ^ (seed >>> 30)) * 0xbf58476d1ce4e5b9L;
        bits = (bits ^ (bits >>> 27)) * 0x94d049bb133111ebL;
        return bits ^ (bits >>> 31);
    }
}
