/**
 * Finds out why a submission fails. {@link org.tilejudge.hints.Diagnoser} is the way in.
 *
 * <p>A {@code Ladder} of boards of our own goes through the real judge, nearest first, until a stage has a failure.
 * Each {@code Theory} is then held against all that was seen, and may ask for a few more runs or look at the
 * {@code Code}. One that leaves any answer unexplained says nothing.
 */
@NullMarked
package org.tilejudge.hints;

import org.jspecify.annotations.NullMarked;
