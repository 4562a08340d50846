package org.tilejudge.judge.internal.answer;

import org.tilejudge.formats.Answer;
import org.tilejudge.formats.Puzzle;
import org.tilejudge.formats.Replay;
import org.tilejudge.message.Message;

/** What an output says about one board. */
public sealed interface Reading {
    /** Says how the output was read, or why it holds no answer. */
    Message remark();

    /** An answer, which may yet be wrong. */
    record Answered(Answer answer, Message remark) implements Reading {
        /** Tells whether it is a path that leads from the start to the goal. */
        public boolean solves(Puzzle puzzle) {
            return answer instanceof Answer.Moves path
                    && Replay.of(puzzle, path.moves()).solves();
        }
    }

    /** Boards that are no unbroken run from the start to the goal. */
    record BrokenRun(Message remark) implements Reading {}

    /** Nothing that could be an answer. */
    record Nothing(Message remark) implements Reading {}
}
