package org.tilejudge.course.assignment;

import org.jspecify.annotations.Nullable;
import org.tilejudge.api.Board;
import org.tilejudge.judge.Limits;
import org.tilejudge.judge.Problem;
import org.tilejudge.lab.Exam;

/** What a part asks for. Where a class's name is {@code null}, it is found as {@code judge} finds it. */
public sealed interface Work {
    /** Whether students may see tests. */
    enum Secrecy {
        PUBLIC,
        HIDDEN
    }

    /**
     * A {@code Solver} or a program.
     *
     * @param scored the tests that count
     * @param examples public tests that count for nothing and are shown in full, if there are any
     */
    record Solving(
            @Nullable String className,
            Problem scored,
            Secrecy secrecy,
            @Nullable Problem examples,
            Measure measure) implements Work {}

    /** A {@code Heuristic}, which is run on every board. */
    record Estimating(@Nullable String className, Board goal, Limits limits, Exam.Aim aim, String reference)
            implements Work {}

    /** Something that a person marks. */
    record Manual() implements Work {}
}
