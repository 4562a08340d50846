package org.tilejudge.lab;

import static java.util.Objects.requireNonNullElse;

import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.tilejudge.api.Board;
import org.tilejudge.api.Move;
import org.tilejudge.formats.Puzzle;
import org.tilejudge.judge.Size;
import org.tilejudge.judge.batch.BatchMemoryMeter;
import org.tilejudge.judge.batch.BatchObserver;
import org.tilejudge.judge.batch.BatchProgram;
import org.tilejudge.judge.batch.BatchRunner;
import org.tilejudge.judge.batch.BoardFailure;
import org.tilejudge.judge.batch.BoardResult;
import org.tilejudge.judge.search.Algorithm;
import org.tilejudge.judge.search.SurveyBoards;
import org.tilejudge.puzzle.PatternSearch;
import org.tilejudge.puzzle.ShortestPaths;
import org.tilejudge.worker.wire.Nodes;
import org.tilejudge.worker.wire.Observation;
import org.tilejudge.worker.wire.Task;

/**
 * One solver's work on one board.
 *
 * @param optimalLength {@code null} if the goal can't be reached
 * @param moves {@code null} if it found none, or failed
 * @param memory the most that it kept alive; {@code null} unless that was {@link #measured}
 * @param nodes {@code null} if its search was neither reported nor seen
 * @param trace {@code null} likewise, or if it was left out
 */
public record Solution(
        String solver,
        Puzzle puzzle,
        @Nullable Integer optimalLength,
        @Nullable List<Move> moves,
        @Nullable BoardFailure failure,
        Duration cpu,
        @Nullable Size memory,
        @Nullable NodeCount nodes,
        @Nullable SearchTrace trace,
        Algorithm algorithm) {

    /** Solves a board in this JVM, by IDA* with the pattern databases, which no submission could carry. */
    public static Solution byPatterns(Puzzle puzzle) {
        // Loads the databases, off the clock.
        ShortestPaths.search(new Puzzle(puzzle.goal(), puzzle.goal()));
        long start = System.nanoTime();
        Optional<PatternSearch.Found> found = ShortestPaths.search(puzzle);
        return new Solution(
                "pdb",
                puzzle,
                found.map(own -> own.moves().size()).orElse(null),
                found.map(PatternSearch.Found::moves).orElse(null),
                null,
                Duration.ofNanos(System.nanoTime() - start),
                new Size(found.map(PatternSearch.Found::databaseBytes).orElse(0L)),
                found.map(own -> NodeCount.of(new Nodes(own.generated(), own.expanded(), 0)))
                        .orElse(null),
                null,
                Algorithm.IDASTAR);
    }

    /** Solves a board. The search is looked at in further runs, so that looking adds nothing to the time. */
    public static Solution of(BatchProgram program, Puzzle puzzle) {
        Solution timed = timed(program, puzzle);
        boolean needsCounts = timed.failure == null && timed.nodes == null;
        try (BatchObserver observer =
                program.openObserving(needsCounts ? Task.Observe.Extent.WHOLE : Task.Observe.Extent.START)) {
            BatchObserver.Seen seen = observer.on(puzzle);
            Algorithm algorithm = Stream.concat(
                            Stream.of(seen),
                            SurveyBoards.of(puzzle.goal(), Integer.MAX_VALUE).stream()
                                    .map(observer::on))
                    .map(each -> each.search().algorithm())
                    .filter(named -> named != Algorithm.UNKNOWN)
                    .findFirst()
                    .orElse(Algorithm.UNKNOWN);
            return timed.with(
                    needsCounts ? NodeCount.of(seen).orElse(null) : timed.nodes,
                    seen.search().isSeen() ? new ObservedTrace(seen.search(), timed.boards()).build() : null,
                    algorithm);
        }
    }

    private static Solution timed(BatchProgram program, Puzzle puzzle) {
        OptionalInt distance = ShortestPaths.distance(puzzle);
        Integer optimal = distance.isPresent() ? distance.getAsInt() : null;
        List<BoardResult> results = new ArrayList<>();
        try (BatchRunner runner = program.open(puzzle.goal())) {
            runner.solve(List.of(puzzle.start()), Task.Search.Listening.COUNT, results::add, failure -> false);
        }
        if (results.get(0) instanceof BoardResult.Right right) {
            Observation.Solved solved = right.solved();
            NodeCount nodes = solved.nodes().equals(Nodes.NONE) ? null : NodeCount.of(solved.nodes());
            return new Solution(
                    program.name(),
                    puzzle,
                    optimal,
                    solved.moves().orElse(null),
                    null,
                    solved.cpu(),
                    null,
                    nodes,
                    null,
                    Algorithm.UNKNOWN);
        }
        return new Solution(
                program.name(),
                puzzle,
                optimal,
                null,
                ((BoardResult.Lost) results.get(0)).failure(),
                Duration.ZERO,
                null,
                null,
                null,
                Algorithm.UNKNOWN);
    }

    /** Returns it with the trace that the solver itself reports, if it does. That takes one more run. */
    public Solution traced(BatchProgram program) {
        TraceBuilder builder = new TraceBuilder(boards());
        try (BatchRunner runner = program.open(puzzle.goal())) {
            if (runner.takesTasks()) {
                runner.run(
                        List.of(puzzle.start()), batch -> new Task.Search(batch, Task.Search.Listening.TRACE), builder);
            }
        }
        return with(nodes, builder.build().orElse(trace), algorithm);
    }

    /** Returns it with its memory, unless it has failed. That takes two more runs. */
    public Solution measured(BatchProgram program) {
        if (failure != null) {
            return this;
        }
        try (BatchMemoryMeter meter = program.openMeasuring(puzzle.goal())) {
            Size alive = meter.on(puzzle.start()).orElse(null);
            return new Solution(solver, puzzle, optimalLength, moves, null, cpu, alive, nodes, trace, algorithm);
        }
    }

    /** Returns it without its trace. */
    public Solution untraced() {
        return with(nodes, null, algorithm);
    }

    /** Returns the start and the board after each move. */
    public List<Board> boards() {
        List<Board> boards = new ArrayList<>(List.of(puzzle.start()));
        for (Move move : requireNonNullElse(moves, List.<Move>of())) {
            boards.add(boards.get(boards.size() - 1).move(move));
        }
        return boards;
    }

    /** Tells whether the answer is a shortest path, or rightly none. */
    public boolean isOptimal() {
        return failure == null && Objects.equals(moves == null ? null : moves.size(), optimalLength);
    }

    private Solution with(@Nullable NodeCount counted, @Nullable SearchTrace traced, Algorithm named) {
        return new Solution(solver, puzzle, optimalLength, moves, failure, cpu, memory, counted, traced, named);
    }
}
