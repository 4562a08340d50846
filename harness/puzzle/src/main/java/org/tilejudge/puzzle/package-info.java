/**
 * What the judge knows about the puzzle and a submission must find out: whether a goal can be reached
 * ({@link org.tilejudge.puzzle.Parity}), in how many moves ({@link org.tilejudge.puzzle.Distances}), and which boards
 * make good tests ({@link org.tilejudge.puzzle.BoardGenerator}).
 *
 * <p>A distance is looked up in three steps. A {@code CanonicalMapping} turns the goal into one of a few canonical
 * goals and takes the start along; that goal's {@code StateSpace} numbers the start; and a {@link
 * org.tilejudge.puzzle.DistanceTable} holds a byte for each number.
 */
@NullMarked
package org.tilejudge.puzzle;

import org.jspecify.annotations.NullMarked;
