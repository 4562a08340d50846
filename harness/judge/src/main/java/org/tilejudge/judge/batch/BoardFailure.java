package org.tilejudge.judge.batch;

import java.util.Arrays;
import java.util.Comparator;
import java.util.Optional;
import java.util.OptionalInt;
import org.jspecify.annotations.Nullable;
import org.tilejudge.api.Board;
import org.tilejudge.formats.Puzzle;
import org.tilejudge.judge.Verdict;
import org.tilejudge.judge.internal.sandbox.RunLimits;
import org.tilejudge.judge.reason.Reasons;
import org.tilejudge.message.Message;
import org.tilejudge.puzzle.ShortestPaths;

/**
 * A board that got a wrong answer or none.
 *
 * @param distance its fewest moves, or {@code null} if it can't reach the goal
 */
public record BoardFailure(Board board, @Nullable Integer distance, Verdict verdict, Message message) {

    /** The nearest to the goal comes first, an unreachable one last, and among equals the lowest by its tiles. */
    public static final Comparator<BoardFailure> SMALLEST_FIRST = Comparator.comparing(
                    BoardFailure::distance, Comparator.nullsLast(Comparator.<Integer>naturalOrder()))
            .thenComparing(failure -> failure.board().tiles(), Arrays::compare);

    /** Returns the method that is still a stub, if that is the cause. */
    public Optional<String> unwritten() {
        return Reasons.unwritten(message);
    }

    static BoardFailure of(Puzzle puzzle, RunLimits.Failure failure) {
        if (failure.verdict() == Verdict.JE) {
            throw new WorkerFailedException(failure.message());
        }
        return of(puzzle, failure.verdict(), failure.message());
    }

    static BoardFailure of(Puzzle puzzle, Verdict verdict, Message message) {
        OptionalInt distance = ShortestPaths.distance(puzzle);
        return new BoardFailure(puzzle.start(), distance.isPresent() ? distance.getAsInt() : null, verdict, message);
    }
}
