package org.tilejudge.judge.internal.search;

import static java.util.Objects.requireNonNull;

import java.time.Duration;
import java.util.Collections;
import java.util.List;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;
import org.tilejudge.formats.Puzzle;
import org.tilejudge.judge.Limits;
import org.tilejudge.judge.Size;
import org.tilejudge.judge.internal.bytecode.HookedClasses;
import org.tilejudge.judge.internal.program.Engine;
import org.tilejudge.judge.internal.program.Program;
import org.tilejudge.judge.internal.sandbox.WorkerSession;
import org.tilejudge.judge.search.Search;
import org.tilejudge.puzzle.Shape;
import org.tilejudge.worker.wire.Observation;
import org.tilejudge.worker.wire.PackedBoards;
import org.tilejudge.worker.wire.RunRequest;
import org.tilejudge.worker.wire.SearchLog;
import org.tilejudge.worker.wire.Task;

/** A program that has been given the search hooks, with the workers that run it. For one thread. */
public final class ObservingSession implements AutoCloseable {

    private static final Duration LEAST_TIME = Duration.ofSeconds(2);
    /** Room for the log. Parts with a smaller limit can then share a worker with the others. */
    private static final Size LEAST_MEMORY = Limits.DEFAULT.memory();

    private final Program program;
    private final UnaryOperator<String> sourcePath;
    private final List<HookedClasses.Site> sites;
    private final WorkerSession session;
    private final Task.Observe.Extent extent;
    private @Nullable SearchLog lastLog;

    /** Takes what finds a source in the submission, by its package and name. */
    public ObservingSession(
            Engine engine, Program program, UnaryOperator<String> sourcePath, Size memory, Task.Observe.Extent extent) {
        HookedClasses hooked = HookedClasses.of(program.code().classes());
        this.program = program.withClasses(hooked.classes());
        this.sourcePath = sourcePath;
        this.sites = hooked.sites();
        this.session = extent == Task.Observe.Extent.WHOLE
                ? engine.open(this.program, memory)
                : engine.observe(this.program, memory);
        this.extent = extent;
    }

    /** Returns limits with room for a log, under which the start of a search can be seen. */
    public static Limits eased(Limits limits) {
        return limits.withTime(Collections.max(List.of(limits.time(), LEAST_TIME)))
                .withMemory(new Size(Math.max(limits.memory().bytes(), LEAST_MEMORY.bytes())));
    }

    /** Returns what runs requests for a puzzle. One of over sixteen cells is run, and not observed. */
    public Function<RunRequest, WorkerSession.Observed> workerFor(Puzzle puzzle) {
        lastLog = null;
        return request -> {
            Task task = Shape.of(puzzle.goal()).cells() > PackedBoards.MOST_CELLS
                    ? request.task()
                    : new Task.Observe(request.task(), puzzle.goal(), extent);
            WorkerSession.Observed run = program.run(session, new RunRequest(task, request.budget()));
            run.all(Observation.Searched.class).forEach(searched -> lastLog = searched.log());
            return run;
        };
    }

    /** Returns what was seen in the last run, which was on this puzzle. */
    public Search search(Puzzle puzzle) {
        return lastLog == null ? Search.NOT_SEEN : search(lastLog, puzzle);
    }

    @Override
    public void close() {
        session.close();
    }

    Search search(SearchLog log, Puzzle puzzle) {
        try {
            return new SearchReader(log, puzzle, sites, this::place).read();
        } catch (IllegalArgumentException | IndexOutOfBoundsException madeUp) {
            // The worker isn't trusted, so its boards and sites may be none.
            return Search.NOT_SEEN;
        }
    }

    SearchLog lastLog() {
        return requireNonNull(lastLog);
    }

    private Search.Place place(int site) {
        return new Search.Place(
                sourcePath.apply(sites.get(site).file()), sites.get(site).line());
    }
}
