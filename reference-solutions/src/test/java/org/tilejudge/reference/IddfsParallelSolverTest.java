package org.tilejudge.reference;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.List;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.tilejudge.api.Board;
import org.tilejudge.api.SearchListener;

class IddfsParallelSolverTest {

    private static final Board START = Board.parse("283164705");
    private static final Board GOAL = Board.parse("123804765");

    private final Thread caller = Thread.currentThread();
    private final Set<Thread> threads = ConcurrentHashMap.newKeySet();

    @Test
    void searchesOnTwoThreadsAndLeavesOnlyTheCallersAlive() {
        new IddfsParallelSolver().solve(START, GOAL, onEachRound(() -> {}));

        assertThat(threads).hasSize(2).filteredOn(Thread::isAlive).containsExactly(caller);
    }

    @Test
    void aFailureOnTheSecondThreadReachesTheCaller() {
        RuntimeException failure = new IllegalStateException("the listener broke");
        SearchListener broken = onEachRound(() -> {
            if (Thread.currentThread() != caller) {
                throw failure;
            }
        });

        assertThatThrownBy(() -> new IddfsParallelSolver().solve(START, GOAL, broken))
                .isSameAs(failure);
        assertThat(threads).filteredOn(Thread::isAlive).containsExactly(caller);
    }

    @Test
    void mergedMemoriesBothKeepTheLargerBudgetOfEachBoard() {
        BoardNumbering ranking = new BoardNumbering(Grid.of(2, 3));
        int last = ranking.size() - 1;
        FailureTable one = new FailureTable(ranking);
        FailureTable other = new FailureTable(ranking);
        one.remember(0, 5);
        other.remember(0, 3);
        other.remember(last, 5);

        one.mergeWith(other);

        assertThat(List.of(one, other)).allSatisfy(table -> {
            assertThat(IntStream.rangeClosed(0, last).filter(rank -> table.rulesOut(rank, 5)))
                    .containsExactly(0, last);
            assertThat(IntStream.rangeClosed(0, last).filter(rank -> table.rulesOut(rank, 6)))
                    .isEmpty();
        });
    }

    private SearchListener onEachRound(Runnable action) {
        return new SearchListener() {
            @Override
            public void round(int limit) {
                threads.add(Thread.currentThread());
                action.run();
            }
        };
    }
}
