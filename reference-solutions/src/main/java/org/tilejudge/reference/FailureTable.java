package org.tilejudge.reference;

import java.util.Arrays;

/** An exact memory of failures: for each board, the largest budget with which it failed. */
final class FailureTable implements FailureMemory {

    private static final int BLOCK = 32;

    private final byte[] budgets;

    FailureTable(BoardNumbering ranking) {
        budgets = new byte[ranking.size()];
    }

    @Override
    public boolean rulesOut(int rank, int budget) {
        return budget <= budgets[rank];
    }

    @Override
    public void remember(int rank, int budget) {
        budgets[rank] = (byte) Math.max(budgets[rank], budget);
    }

    /** Leaves both tables with all that either knew. */
    void mergeWith(FailureTable other) {
        // Most rounds touch few boards, and a pass over every rank would take longer than the round.
        for (int block = 0; block < budgets.length; block += BLOCK) {
            int end = Math.min(block + BLOCK, budgets.length);
            if (!Arrays.equals(budgets, block, end, other.budgets, block, end)) {
                for (int rank = block; rank < end; rank++) {
                    remember(rank, other.budgets[rank]);
                    other.budgets[rank] = budgets[rank];
                }
            }
        }
    }
}
