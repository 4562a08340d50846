package org.tilejudge.reference;

/** Remembers nothing, which leaves plain depth-limited search. */
final class NoMemory implements FailureMemory {

    @Override
    public boolean rulesOut(int rank, int budget) {
        return false;
    }

    @Override
    public void remember(int rank, int budget) {}
}
