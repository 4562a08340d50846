package org.tilejudge.reference;

/** A set of numbers that never misses a member but takes about 1 stranger in 100 for one (Bloom, 1970). */
final class BloomFilter {

    /** The article's sizes: 12 KB for ten thousand boards, and three to five hashes. */
    private static final int BITS_PER_MEMBER = 10;

    private static final int HASHES = 4;

    private final long[] words;
    private final int seed;
    private int size;

    /** Makes an empty filter. Filters with different seeds mistake different strangers. */
    BloomFilter(int expectedSize, int seed) {
        this.seed = seed;
        words = new long[expectedSize * BITS_PER_MEMBER / Long.SIZE + 1];
    }

    void add(int member) {
        boolean changed = false;
        for (int hash = 0; hash < HASHES; hash++) {
            int bit = bit(member, hash);
            changed |= !isSet(bit);
            words[bit / Long.SIZE] |= 1L << bit;
        }
        if (changed) {
            size++;
        }
    }

    boolean mightContain(int member) {
        for (int hash = 0; hash < HASHES; hash++) {
            if (!isSet(bit(member, hash))) {
                return false;
            }
        }
        return true;
    }

    /** Returns how many different members were added, less the few that seemed to be there already. */
    int size() {
        return size;
    }

    private boolean isSet(int bit) {
        return (words[bit / Long.SIZE] & (1L << bit)) != 0;
    }

    /** Scrambles the member with SplitMix64's multipliers, and scales the top half of the result to a bit's index. */
    private int bit(int member, int hash) {
        long mixed = ((((long) seed << 32) + member) * HASHES + hash + 1) * 0x9E37_79B9_7F4A_7C15L;
        mixed = (mixed ^ (mixed >>> 30)) * 0xBF58_476D_1CE4_E5B9L;
        return (int) (((mixed >>> 32) * words.length * Long.SIZE) >>> 32);
    }
}
