package org.tilejudge.judge.check;

import java.util.OptionalInt;
import org.jspecify.annotations.Nullable;
import org.tilejudge.formats.Answer;
import org.tilejudge.formats.Layout;
import org.tilejudge.formats.Puzzle;
import org.tilejudge.formats.Replay;
import org.tilejudge.judge.Mistake;
import org.tilejudge.judge.Problem;
import org.tilejudge.judge.TestResult;
import org.tilejudge.message.Message;
import org.tilejudge.support.Texts;

/**
 * Checks one answer.
 *
 * @param index the board's place in its test, from 0
 * @param optimal the board's fewest moves, or nothing if it can't reach the goal
 * @param written the answer as it was given
 */
public record BoardCheck(Problem.Wants wants, int index, Puzzle puzzle, OptionalInt optimal, String written) {

    private static final int MOST_KEPT_CHARS = 200;

    /** Checks what the answer says. */
    public Check of(Answer answer) {

        if (answer instanceof Answer.Moves path) {
            return ofMoves(Replay.of(puzzle, path.moves()));
        }
        if (answer instanceof Answer.Length length) {
            return optimal.isEmpty()
                    ? wrong(Message.of("check.length-for-unreachable", length.length()))
                    : ofLength(length.length(), optimal.getAsInt());
        }
        return optimal.isEmpty()
                ? new Check.Right(1, new TestResult.Lengths(0, 0))
                : wrong(Message.of("check.path-denied", Message.of("text.moves", optimal.getAsInt())));
    }

    Check wrong(Message message) {
        return wrong(message, null);
    }

    private Check ofMoves(Replay replay) {
        int length = replay.moves().size();
        if (replay.solves()) {
            int fewest = optimal.orElseThrow();
            if (wants == Problem.Wants.SHORTEST) {
                return ofLength(length, fewest);
            }
            double score = wants == Problem.Wants.RATIO && length > fewest ? (double) fewest / length : 1;
            return new Check.Right(score, new TestResult.Lengths(length, fewest));
        }
        Message fault;
        if (!replay.isLegal()) {
            fault = Message.of(
                    "check.off-the-board",
                    replay.played() + 1,
                    length,
                    Message.of("check.move." + Texts.word(replay.moves().get(replay.played()))));
        } else if (length == 0) {
            fault = Message.of("check.no-moves");
        } else {
            fault = Message.of("check.misses-goal", Message.of("text.moves", length), Layout.compact(replay.reached()));
        }
        return wrong(
                optimal.isEmpty() ? fault.and(Message.of("check.goal-unreachable")) : fault,
                new Mistake.Stop(replay.played(), replay.reached()));
    }

    private Check ofLength(int length, int fewest) {
        return length == fewest
                ? new Check.Right(1, new TestResult.Lengths(length, fewest))
                : wrong(Message.of("check.not-shortest", Message.of("text.moves", length), fewest));
    }

    private Check wrong(Message message, Mistake.@Nullable Stop stop) {
        return new Check.Wrong(
                message, new Mistake(index + 1, puzzle, Texts.clip(written.strip(), MOST_KEPT_CHARS), stop));
    }
}
