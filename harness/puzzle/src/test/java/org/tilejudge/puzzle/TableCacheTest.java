package org.tilejudge.puzzle;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.concurrent.Callable;
import java.util.concurrent.CyclicBarrier;
import java.util.concurrent.FutureTask;
import org.junit.jupiter.api.Test;
import org.tilejudge.api.Board;

class TableCacheTest {

    @Test
    void twoThreadsAskingAtOnceGetTheOneTable() throws Exception {
        TableCache cache = new TableCache();
        CyclicBarrier together = new CyclicBarrier(2);
        Callable<DistanceTable> ask = () -> {
            together.await();
            return cache.get(Board.parse("0 1 2 3/4 5 6 7"));
        };
        FutureTask<DistanceTable> other = new FutureTask<>(ask);
        new Thread(other).start();
        assertThat(ask.call()).isSameAs(other.get());
    }
}
