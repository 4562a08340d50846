package org.tilejudge.judge.internal.sandbox;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.util.List;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Consumer;
import org.tilejudge.judge.Size;
import org.tilejudge.message.Message;
import org.tilejudge.support.Bytes;
import org.tilejudge.worker.wire.Budget;
import org.tilejudge.worker.wire.Code;
import org.tilejudge.worker.wire.Ending;
import org.tilejudge.worker.wire.Observation;
import org.tilejudge.worker.wire.Order;
import org.tilejudge.worker.wire.Reply;
import org.tilejudge.worker.wire.Usage;

/** The judge's end of a worker. It believes the worker's figures, but never lets it take unbounded time or room. */
final class WorkerProcess implements AutoCloseable {

    private static final int MOST_MESSAGE_BYTES = 1 << 20;
    private static final int MOST_STDERR_BYTES = 1 << 16;
    private static final int MOST_BOOT_TICKS = 600;

    private final ChildJvm child;
    private final Size heap;
    private int runs;
    private boolean spent;

    private WorkerProcess(ChildJvm child, Size heap) {
        this.child = child;
        this.heap = heap;
    }

    /** Starts a worker and waits until it is ready. Under bubblewrap, it lives no longer than the calling thread. */
    static WorkerProcess boot(List<String> command, Size heap) throws IOException {
        ChildJvm child = new ChildJvm(command, MOST_MESSAGE_BYTES);
        AtomicInteger ticks = new AtomicInteger();
        Ticker patience = new Ticker(() -> {
            if (ticks.incrementAndGet() > MOST_BOOT_TICKS) {
                child.kill();
            }
        });
        try (patience) {
            child.receive(Reply::read);
            return new WorkerProcess(child, heap);
        } catch (IOException e) {
            try (child) {
                throw new JudgeFaultException(child.exit().description(), e);
            }
        }
    }

    boolean isSpent() {
        return spent || !child.isAlive();
    }

    /** Runs an order. The code must be the same every time. */
    Run run(Code code, Order order, Consumer<Observation> observer) {
        Transcript transcript = new Transcript(order.budget(), observer);
        Watchdog watchdog = new Watchdog(child, order.budget(), heap);
        spent = true;
        Ticker ticker = new Ticker(watchdog::tick);
        try (ticker) {
            if (runs++ == 0) {
                child.send(code);
            }
            child.send(order);
            Reply.Done done = transcript.follow(child, watchdog);
            spent = done.fitness() == Reply.Done.Fitness.SPENT;
            return transcript.run(done.ending(), done.usage());
        } catch (IOException died) {
            return transcript.run(watchdog.ending().orElseGet(this::death), transcript.lastUsage);
        } finally {
            spent |= watchdog.ending().isPresent();
        }
    }

    @Override
    public void close() {
        child.close();
    }

    private Ending death() {
        ChildJvm.Exit exit = child.exit();
        return exit.ranOutOfMemory()
                ? Ending.of(Ending.Kind.OUT_OF_MEMORY)
                : Ending.of(Ending.Kind.BROKEN, Message.of("sandbox.worker.died", exit.description()));
    }

    /** The replies to one order. */
    private static final class Transcript {
        private final ByteArrayOutputStream stdout = new ByteArrayOutputStream();
        private final ByteArrayOutputStream stderr = new ByteArrayOutputStream();
        private final Budget budget;
        private final Consumer<Observation> observer;
        private Usage lastUsage = Usage.NONE;
        private int calls;

        Transcript(Budget budget, Consumer<Observation> observer) {
            this.observer = observer;
            this.budget = budget;
        }

        Reply.Done follow(ChildJvm child, Watchdog watchdog) throws IOException {
            while (stdout.size() <= budget.outputBytes()) {
                Reply reply = child.receive(Reply::read);
                if (reply instanceof Reply.Done done) {
                    return done;
                } else if (reply instanceof Reply.Output output) {
                    keep(output);
                } else if (reply instanceof Reply.Pulse pulse) {
                    lastUsage = pulse.usage();
                    watchdog.heard(lastUsage);
                } else if (reply instanceof Reply.Observed observed) {
                    if (observed.observation().endsBoard()) {
                        watchdog.nextLap();
                    }
                    observer.accept(observed.observation());
                } else {
                    calls++;
                }
            }
            return new Reply.Done(Ending.of(Ending.Kind.TOO_MUCH_OUTPUT), lastUsage, Reply.Done.Fitness.SPENT);
        }

        Run run(Ending ending, Usage usage) {
            return new Run(ending, usage, stdout.toString(UTF_8), stderr.toString(UTF_8), calls);
        }

        private void keep(Reply.Output output) {
            byte[] bytes = Bytes.of(output.bytes());
            if (output.stream() == Reply.Output.Stream.STDOUT) {
                stdout.writeBytes(bytes);
            } else if (stderr.size() < MOST_STDERR_BYTES) {
                stderr.writeBytes(bytes);
            }
        }
    }
}
