package org.tilejudge.judge.check;

import org.jspecify.annotations.Nullable;
import org.tilejudge.judge.Mistake;
import org.tilejudge.judge.TestResult;
import org.tilejudge.message.Message;

/** The outcome of checking an output. */
public sealed interface Check {

    /** Every answer is right. The score is below 1 where a longer path costs. */
    record Right(double score, TestResult.@Nullable Lengths lengths) implements Check {
        /** For an output that has no moves to count. */
        public static final Right TEXT = new Right(1, null);
    }

    /** The problem's own checker has failed. */
    record Unknown(Message message) implements Check {}

    /** The first thing that is wrong, with its board where it has one. */
    record Wrong(Message message, @Nullable Mistake mistake) implements Check {}
}
