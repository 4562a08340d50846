package org.tilejudge.lab;

import static java.util.Objects.requireNonNullElse;

import java.util.List;
import org.jspecify.annotations.Nullable;
import org.tilejudge.api.Board;
import org.tilejudge.judge.Finding;
import org.tilejudge.judge.Isolation;
import org.tilejudge.judge.Job;
import org.tilejudge.judge.Limits;
import org.tilejudge.judge.Submission;
import org.tilejudge.judge.Verdict;
import org.tilejudge.support.Digests;

/**
 * All that the examination of a heuristic depends on.
 *
 * @param limits for all boards together
 * @param reference the name of one of our heuristics, such as {@code manhattan}
 */
public record Exam(
        Submission submission,
        @Nullable String className,
        Board goal,
        Limits limits,
        Job.Tables tables,
        Aim aim,
        String reference) {

    /** What the reference is for. */
    public enum Aim {
        /** An admissible heuristic's A* nodes are held against its own. */
        FEW_NODES,
        /** Its value is wanted on every board. */
        SAME_VALUES
    }

    /**
     * What an examination showed.
     *
     * @param message the cause of a verdict other than AC, or the nodes
     * @param constant whether it gave one value for all boards, the goal aside
     * @param nodeRatio the nodes that A* expands with it, over those with the reference; {@code null} unless measured
     * @param isolation {@code null} if nothing was run
     */
    public record Outcome(
            Verdict verdict,
            String message,
            boolean constant,
            @Nullable Double nodeRatio,
            List<Finding> structure,
            @Nullable Isolation isolation) {}

    /** Returns a SHA-256, in hexadecimal, of what is asked. */
    public String questionDigest() {
        return Digests.ofLines(goal, limits, aim, reference);
    }

    /** Returns a SHA-256, in hexadecimal, that within one release differs when the outcome could. */
    public String digest() {
        return Digests.ofLines(submission.digest(), requireNonNullElse(className, ""), tables, questionDigest());
    }
}
