package org.tilejudge.judge.internal.sandbox;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.util.List;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import org.tilejudge.judge.Size;
import org.tilejudge.message.Message;
import org.tilejudge.support.Bytes;
import org.tilejudge.worker.wire.Budget;
import org.tilejudge.worker.wire.Ending;
import org.tilejudge.worker.wire.Observation;
import org.tilejudge.worker.wire.Reply;
import org.tilejudge.worker.wire.RunRequest;
import org.tilejudge.worker.wire.SubmissionCode;
import org.tilejudge.worker.wire.Usage;

/** Talks to one worker process. It trusts the worker's measurements, but never lets it take unbounded time or room. */
final class WorkerProcess implements AutoCloseable {

    private static final int MOST_MESSAGE_BYTES = 1 << 20;
    private static final int MOST_STDERR_BYTES = 1 << 16;

    private final ChildJvm child;
    private final Size heap;
    private @Nullable SubmissionCode lastCode;
    private boolean spent;

    private WorkerProcess(ChildJvm child, Size heap) {
        this.child = child;
        this.heap = heap;
    }

    /** Starts a worker and waits until it is ready. Under bubblewrap, it lives no longer than the calling thread. */
    static WorkerProcess boot(List<String> command, Size heap, @Nullable WorkerFolder folder) throws IOException {
        ChildJvm child = new ChildJvm(command, MOST_MESSAGE_BYTES, folder);
        SilenceLimit silence = new SilenceLimit(child);
        try (silence) {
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

    /** Runs a request. The code must be the same submission's every time. */
    RunOutcome run(SubmissionCode code, RunRequest request, Consumer<Observation> observer) {
        ReplyCollector replies = new ReplyCollector(request.budget(), observer);
        Watchdog watchdog = new Watchdog(child, request.budget(), heap);
        spent = true;
        Ticker ticker = new Ticker(watchdog::tick);
        try (ticker) {
            if (!code.equals(lastCode)) {
                lastCode = code;
                child.send(code);
            }
            child.send(request);
            Reply.Done done = replies.follow(child, watchdog);
            spent = done.workerState() == Reply.Done.WorkerState.SPENT;
            return replies.run(done.ending(), done.usage());
        } catch (IOException died) {
            return replies.run(watchdog.ending().orElseGet(this::death), replies.lastUsage);
        } finally {
            spent |= watchdog.ending().isPresent();
        }
    }

    @Override
    public void close() {
        child.close();
    }

    private Ending death() {
        ChildJvm.Termination exit = child.exit();
        return exit.ranOutOfMemory()
                ? Ending.of(Ending.Kind.OUT_OF_MEMORY)
                : Ending.of(Ending.Kind.BROKEN, Message.of("sandbox.worker.died", exit.description()));
    }

    /** The replies to one request. */
    private static final class ReplyCollector {
        private final ByteArrayOutputStream stdout = new ByteArrayOutputStream();
        private final ByteArrayOutputStream stderr = new ByteArrayOutputStream();
        private final Budget budget;
        private final Consumer<Observation> observer;
        private Usage lastUsage = Usage.NONE;
        private @Nullable ByteArrayOutputStream answerFile;
        private int calls;

        ReplyCollector(Budget budget, Consumer<Observation> observer) {
            this.observer = observer;
            this.budget = budget;
        }

        Reply.Done follow(ChildJvm child, Watchdog watchdog) throws IOException {
            while (Math.max(stdout.size(), answerFile == null ? 0 : answerFile.size()) <= budget.outputBytes()) {
                Reply reply = child.receive(Reply::read);
                if (reply instanceof Reply.Done done) {
                    return done;
                } else if (reply instanceof Reply.Output output) {
                    keep(output);
                } else if (reply instanceof Reply.Heartbeat heartbeat) {
                    lastUsage = heartbeat.usage();
                    watchdog.heard(lastUsage);
                } else if (reply instanceof Reply.Observed observed) {
                    if (observed.observation().endsBoard()) {
                        watchdog.nextBoard();
                    }
                    observer.accept(observed.observation());
                } else {
                    calls++;
                }
            }
            return new Reply.Done(Ending.of(Ending.Kind.TOO_MUCH_OUTPUT), lastUsage, Reply.Done.WorkerState.SPENT);
        }

        RunOutcome run(Ending ending, Usage usage) {
            return new RunOutcome(
                    ending,
                    usage,
                    stdout.toString(UTF_8),
                    stderr.toString(UTF_8),
                    calls,
                    answerFile == null ? null : answerFile.toString(UTF_8));
        }

        private void keep(Reply.Output output) {
            byte[] bytes = Bytes.of(output.bytes());
            if (output.stream() == Reply.Output.Stream.STDOUT) {
                stdout.writeBytes(bytes);
            } else if (output.stream() == Reply.Output.Stream.ANSWER_FILE) {
                answerFile = answerFile == null ? new ByteArrayOutputStream() : answerFile;
                answerFile.writeBytes(bytes);
            } else if (stderr.size() < MOST_STDERR_BYTES) {
                stderr.writeBytes(bytes);
            }
        }
    }
}
