package org.tilejudge.judge.batch;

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

/** A solver's checked answer for one board, or its failure. */
public sealed interface BoardResult {

    /** Replays an answer. */
    static BoardResult of(Puzzle puzzle, Observation.Solved solved) {
        return of(puzzle, solved.moves().<Answer>map(Answer.Moves::new).orElseGet(Answer.Unreachable::new), solved);
    }

    /** Checks an answer that may be only a count, which has no moves. */
    static BoardResult of(Puzzle puzzle, Answer answer, Observation.Solved solved) {
        Check check = new BoardCheck(Problem.Wants.ANY, 0, puzzle, ShortestPaths.distance(puzzle), "").of(answer);
        return check instanceof Check.Right right
                ? new Right(puzzle.start(), solved, requireNonNull(right.lengths()))
                : new Lost(BoardFailure.of(puzzle, Verdict.WA, ((Check.Wrong) check).message()));
    }

    /** A valid path, or no path for a board that is unsolvable. */
    record Right(Board board, Observation.Solved solved, TestResult.Lengths lengths) implements BoardResult {
        /** Returns by how many moves it is too long. */
        public int excess() {
            return lengths.moves() - lengths.optimal();
        }
    }

    /** A wrong answer, or no answer. */
    record Lost(BoardFailure failure) implements BoardResult {}
}
