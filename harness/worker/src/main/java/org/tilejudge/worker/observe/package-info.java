/**
 * Logs what a submission does with boards, in a run that never counts for a verdict.
 *
 * <p>The judge has put calls of {@link org.tilejudge.worker.gate.SearchHooks} round its collections, its recursive
 * methods and its methods that return a number. This package finds the boards in what those pass on. It doesn't know
 * which of them are the search: the judge works that out from the log.
 */
@NullMarked
package org.tilejudge.worker.observe;

import org.jspecify.annotations.NullMarked;
