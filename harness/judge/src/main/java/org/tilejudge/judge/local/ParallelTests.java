package org.tilejudge.judge.local;

import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.BiFunction;
import java.util.function.Consumer;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.tilejudge.judge.TestCase;
import org.tilejudge.judge.TestResult;
import org.tilejudge.judge.internal.sandbox.WorkerSession;

/**
 * Runs a job's tests in several workers, and hands their results on in order. Further workers start only once the tests
 * have taken longer than starting one does.
 */
final class ParallelTests {

    /** About what a further worker costs: its start, and compiling the same code to machine code again. */
    private static final long ALONE_MILLIS = 700;

    private final List<TestCase> tests;
    private final Supplier<WorkerSession> sessions;
    private final BiFunction<WorkerSession, TestCase, TestResult> runner;
    private final List<CompletableFuture<TestResult>> results;
    private final AtomicInteger next = new AtomicInteger();

    ParallelTests(
            List<TestCase> tests,
            Supplier<WorkerSession> sessions,
            BiFunction<WorkerSession, TestCase, TestResult> runner) {
        this.tests = tests;
        this.sessions = sessions;
        this.runner = runner;
        this.results = Stream.generate(CompletableFuture<TestResult>::new)
                .limit(tests.size())
                .toList();
    }

    void run(int atOnce, Consumer<TestResult> onTest) {
        ScheduledExecutorService threads = Executors.newScheduledThreadPool(atOnce);
        try {
            List<Future<?>> workers = IntStream.range(0, Math.min(atOnce, tests.size()))
                    .<Future<?>>mapToObj(
                            index -> threads.schedule(this::work, index == 0 ? 0 : ALONE_MILLIS, TimeUnit.MILLISECONDS))
                    .toList();
            results.forEach(result -> onTest.accept(result.join()));
            workers.forEach(worker -> worker.cancel(false));
        } catch (CompletionException e) {
            throw e.getCause() instanceof RuntimeException ours ? ours : e;
        } finally {
            next.set(tests.size());
            threads.shutdown();
        }
    }

    private void work() {
        try (WorkerSession session = sessions.get()) {
            // A test that waited for this worker to boot could be done by then in another.
            session.boot();
            for (int index = next.getAndIncrement(); index < tests.size(); index = next.getAndIncrement()) {
                results.get(index).complete(runner.apply(session, tests.get(index)));
            }
        } catch (RuntimeException | Error e) {
            results.forEach(result -> result.completeExceptionally(e));
        }
    }
}
