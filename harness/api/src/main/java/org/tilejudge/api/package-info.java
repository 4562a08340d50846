/**
 * All of tilejudge that a submission can see: implement {@link org.tilejudge.api.Solver} or
 * {@link org.tilejudge.api.Heuristic} on {@link org.tilejudge.api.Board}s. Nothing here takes or returns {@code null}.
 *
 * <p>Parity, ranks and distances are left out on purpose: they are the exercise.
 */
package org.tilejudge.api;
