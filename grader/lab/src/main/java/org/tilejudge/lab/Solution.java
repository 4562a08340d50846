package org.tilejudge.lab;

import static java.util.Objects.requireNonNullElse;

import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.OptionalInt;
import org.jspecify.annotations.Nullable;
import org.tilejudge.api.Board;
import org.tilejudge.api.Move;
import org.tilejudge.formats.Puzzle;
import org.tilejudge.judge.Size;
import org.tilejudge.judge.batch.BatchProgram;
import org.tilejudge.judge.batch.BatchRunner;
import org.tilejudge.judge.batch.BoardFailure;
import org.tilejudge.judge.batch.BoardResult;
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
 * @param nodes {@code null} if it reported none
 * @param trace {@code null} unless one was asked for and the solver reports its search
 */
public record Solution(
        String solver,
        Puzzle puzzle,
        @Nullable Integer optimalLength,
        @Nullable List<Move> moves,
        @Nullable BoardFailure failure,
        Duration cpu,
        Size memory,
        @Nullable NodeCount nodes,
        @Nullable SearchTrace trace) {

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
                Size.mib(32),
                found.map(own -> NodeCount.of(new Nodes(own.generated(), own.expanded(), 0)))
                        .orElse(null),
                null);
    }

    /** Solves a board. */
    public static Solution of(BatchProgram program, Puzzle puzzle) {
        OptionalInt distance = ShortestPaths.distance(puzzle);
        Integer optimal = distance.isPresent() ? distance.getAsInt() : null;
        List<BoardResult> results = new ArrayList<>();
        Size memory;
        try (BatchRunner runner = program.open(puzzle.goal())) {
            memory = runner.solve(List.of(puzzle.start()), Task.Search.Listening.COUNT, results::add, failure -> false)
                    .memory();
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
                    memory,
                    nodes,
                    null);
        }
        return new Solution(
                program.name(),
                puzzle,
                optimal,
                null,
                ((BoardResult.Lost) results.get(0)).failure(),
                Duration.ZERO,
                memory,
                null,
                null);
    }

    /** Solves the board again to trace the search, so that tracing adds nothing to the time. */
    public Solution traced(BatchProgram program) {
        TraceBuilder builder = new TraceBuilder(boards());
        try (BatchRunner runner = program.open(puzzle.goal())) {
            if (runner.takesTasks()) {
                runner.run(
                        List.of(puzzle.start()), batch -> new Task.Search(batch, Task.Search.Listening.TRACE), builder);
            }
        }
        return new Solution(
                solver,
                puzzle,
                optimalLength,
                moves,
                failure,
                cpu,
                memory,
                nodes,
                builder.build().orElse(null));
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
}
