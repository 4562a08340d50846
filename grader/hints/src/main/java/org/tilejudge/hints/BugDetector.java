package org.tilejudge.hints;

import java.util.List;

/** Recognises one kind of bug from a submission's answers and code. */
interface BugDetector {
    /** The fewest wrong answers that are unlikely to fit a bug's pattern by chance. */
    int ENOUGH = 3;

    /** Returns no hint unless the bug accounts for all the evidence, which has at least one failure. */
    List<Hint> explain(Evidence evidence);
}
