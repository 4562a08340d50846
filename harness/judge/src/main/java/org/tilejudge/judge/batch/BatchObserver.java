package org.tilejudge.judge.batch;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.List;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import org.tilejudge.formats.Format;
import org.tilejudge.formats.Puzzle;
import org.tilejudge.judge.RunDescription;
import org.tilejudge.judge.internal.call.DescribedCall;
import org.tilejudge.judge.internal.sandbox.RunOutcome;
import org.tilejudge.judge.internal.sandbox.WorkerSession;
import org.tilejudge.judge.internal.search.ObservingSession;
import org.tilejudge.judge.search.Search;
import org.tilejudge.worker.wire.Budget;
import org.tilejudge.worker.wire.RunRequest;
import org.tilejudge.worker.wire.Task;

/** Observes one program's search on one board after another, on one thread. */
public final class BatchObserver implements AutoCloseable {

    private final ObservingSession session;
    private final Budget budget;
    private final @Nullable RunDescription description;

    /**
     * One run's search.
     *
     * @param hasEnded whether the program came to its end by itself, so that the counts are those of its whole search
     */
    public record Seen(Search search, boolean hasEnded) {}

    BatchObserver(ObservingSession session, Budget budget, @Nullable RunDescription description) {
        this.session = session;
        this.budget = budget;
        this.description = description;
    }

    /** Runs it once. */
    public Seen on(Puzzle puzzle) {
        Format format = DescribedBatch.formatFor(puzzle.goal());
        Function<RunRequest, WorkerSession.Observed> worker = session.workerFor(puzzle);
        RunOutcome run = description == null
                ? worker.apply(new RunRequest(
                                new Task.Solve(format, UTF_8.encode(format.writeInput(List.of(puzzle)))), budget))
                        .run()
                : new DescribedCall(description, budget, worker)
                        .on(puzzle, format)
                        .run();
        return new Seen(session.search(puzzle), run.ending().kind().leavesWorkerUsable());
    }

    @Override
    public void close() {
        session.close();
    }
}
