package org.tilejudge.reference;

/** An exact memory of failures: for each board, the largest budget with which it failed. */
final class FailureTable implements FailureMemory {

    private final byte[] budgets;

    FailureTable(Ranking ranking) {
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
}
