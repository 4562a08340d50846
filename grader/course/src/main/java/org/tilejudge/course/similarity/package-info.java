/**
 * Finds submissions that share code. Each becomes a set of runs of tokens, in which names are all alike, so that
 * neither renaming nor reordering nor comments matter. A run counts for less the more students have it.
 */
@NullMarked
package org.tilejudge.course.similarity;

import org.jspecify.annotations.NullMarked;
