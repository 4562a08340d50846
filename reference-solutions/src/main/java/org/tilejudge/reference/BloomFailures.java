package org.tilejudge.reference;

import java.util.ArrayDeque;
import java.util.Deque;

/** The article's memory of failures: each round fills one Bloom filter for each budget, for a later round to ask. */
final class BloomFailures implements FailureMemory {

    /** The article's two precautions: no pruning below this limit, and none by filters younger than three rounds. */
    private static final int FIRST_PRUNING_LIMIT = 10;

    private static final int ROUNDS_UNTIL_TRUSTED = 3;

    /**
     * False positives could block every path in every round. No board is this far from its goal, so from here on the
     * filters are ignored and the round has to succeed.
     */
    private static final int LAST_RESORT_LIMIT = 56;

    /** The rounds that are not trusted yet, oldest first. */
    private final Deque<BloomFilter[]> young = new ArrayDeque<>();

    /** Filter {@code b - 1} holds the boards that failed with a budget of {@code b} or more. */
    private BloomFilter[] current = {};

    private BloomFilter[] trusted = {};
    private boolean pruning;

    @Override
    public void startRound(int limit) {
        current = filtersAfter(current, limit);
        young.addLast(current);
        if (young.size() > ROUNDS_UNTIL_TRUSTED) {
            trusted = young.removeFirst();
        }
        pruning = limit >= FIRST_PRUNING_LIMIT && limit < LAST_RESORT_LIMIT;
    }

    @Override
    public boolean rulesOut(int rank, int budget) {
        return pruning && budget <= trusted.length && trusted[budget - 1].mightContain(rank);
    }

    @Override
    public void remember(int rank, int budget) {
        for (int index = 0; index < budget; index++) {
            current[index].add(rank);
        }
    }

    /**
     * Sizes a round's filters. The limit has risen by one, so the same boards will fail again with one more move to
     * spare. Only the filter for budget 1 gains a new layer of boards, and is guessed to grow by half. Each
     * round has a seed of its own, or a board that was pruned by mistake would be pruned again in every later round.
     */
    private static BloomFilter[] filtersAfter(BloomFilter[] previous, int limit) {
        BloomFilter[] filters = new BloomFilter[limit];
        for (int index = 1; index < limit; index++) {
            filters[index] = new BloomFilter(previous[index - 1].size(), limit);
        }
        if (limit > 0) {
            filters[0] = new BloomFilter(limit == 1 ? 1 : previous[0].size() * 3 / 2, limit);
        }
        return filters;
    }
}
