package org.tilejudge.hints;

import java.util.Optional;
import java.util.Set;

/** Recognises one kind of bug from the search on a board that failed. */
interface SearchDetector {

    /** Returns the ways in which such a bug fails. */
    Set<Symptom> symptoms();

    /** Returns no hint unless the search shows the bug, and the bug accounts for the failure. */
    Optional<Hint> explain(ProbeResult failure, SeenSearch seen);
}
