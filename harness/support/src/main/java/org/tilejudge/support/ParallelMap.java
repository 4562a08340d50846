package org.tilejudge.support;

import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.TimeUnit;
import java.util.function.Function;

/** Maps a list on several threads. */
public final class ParallelMap {
    private ParallelMap() {}

    /** Returns the results in the order of the work. The first failure ends it, once the work in hand is done. */
    public static <T, R> List<R> map(List<T> work, int threads, Function<T, R> task) {
        ExecutorService pool = Executors.newFixedThreadPool(threads);
        List<CompletableFuture<R>> futures = work.stream()
                .map(each -> CompletableFuture.supplyAsync(() -> task.apply(each), pool))
                .toList();
        try {
            return futures.stream().map(CompletableFuture::join).toList();
        } catch (CompletionException e) {
            futures.forEach(future -> future.cancel(false));
            throw e.getCause() instanceof RuntimeException cause ? cause : e;
        } finally {
            pool.shutdown();
            awaitEnd(pool);
        }
    }

    private static void awaitEnd(ExecutorService pool) {
        try {
            pool.awaitTermination(1, TimeUnit.DAYS);
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        }
    }
}
