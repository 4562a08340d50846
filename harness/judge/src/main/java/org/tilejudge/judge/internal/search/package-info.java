/**
 * Reads a search from a worker's log. Each {@code Reading} tries one way to take the log's events for a search, and
 * stands only if every step is a move of the puzzle. {@code AlgorithmNamer} then finds what orders or bounds the best
 * of them.
 */
@NullMarked
package org.tilejudge.judge.internal.search;

import org.jspecify.annotations.NullMarked;
