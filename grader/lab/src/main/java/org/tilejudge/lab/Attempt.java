package org.tilejudge.lab;

import static java.util.Objects.requireNonNull;

import org.tilejudge.api.Board;
import org.tilejudge.formats.Answer;
import org.tilejudge.formats.Puzzle;
import org.tilejudge.judge.Problem;
import org.tilejudge.judge.TestResult;
import org.tilejudge.judge.Verdict;
import org.tilejudge.judge.check.BoardCheck;
import org.tilejudge.judge.check.Check;
import org.tilejudge.puzzle.ShortestPaths;
import org.tilejudge.worker.wire.Observation;

/** What a solver made of one board. */
sealed interface Attempt {

    /** Replays an answer. */
    static Attempt of(Puzzle puzzle, Observation.Solved solved) {
        Answer answer = solved.moves().<Answer>map(Answer.Moves::new).orElseGet(Answer.Unreachable::new);
        Check check = new BoardCheck(Problem.Wants.ANY, 0, puzzle, ShortestPaths.distance(puzzle), "").of(answer);
        return check instanceof Check.Right right
                ? new Right(puzzle.start(), solved, requireNonNull(right.lengths()))
                : new Lost(Failure.of(puzzle, Verdict.WA, ((Check.Wrong) check).message()));
    }

    /** A valid path, or rightly none. */
    record Right(Board board, Observation.Solved solved, TestResult.Lengths lengths) implements Attempt {
        int excess() {
            return lengths.moves() - lengths.optimal();
        }
    }

    /** A wrong answer, or no answer. */
    record Lost(Failure failure) implements Attempt {}
}
