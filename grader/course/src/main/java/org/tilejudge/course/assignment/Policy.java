package org.tilejudge.course.assignment;

import org.tilejudge.exercise.SubmissionRules;

/** The rules that hold for all parts. */
public record Policy(SubmissionRules rules, Deadline deadline, Attempts attempts, Hints hints) {

    /** Returns the policy of an assignment that says nothing but these rules. */
    public static Policy of(SubmissionRules rules) {
        return new Policy(rules, Deadline.NONE, Attempts.LAST, Hints.ON);
    }

    /** Which of several attempts counts. */
    public enum Attempts {
        LAST,
        /** The one with the most points after its late penalty. */
        BEST
    }

    /** Whether a part that fails is probed for its smallest failing board and the likely cause. */
    public enum Hints {
        ON,
        OFF
    }
}
