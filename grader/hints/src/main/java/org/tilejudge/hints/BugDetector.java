package org.tilejudge.hints;

import java.util.List;

/** One kind of bug, and the evidence that it takes to name it. */
interface BugDetector {
    /** So many wrong answers don't fit a theory by chance. */
    int ENOUGH = 3;

    /** Returns nothing unless the theory accounts for all that the inquiry has seen, which includes a failure. */
    List<Hint> explain(Evidence inquiry);
}
