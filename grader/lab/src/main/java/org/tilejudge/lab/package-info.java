/** Runs solvers and heuristics in the sandbox on many boards, and sums up what they did. Nothing here is a score. */
@NullMarked
package org.tilejudge.lab;

import org.jspecify.annotations.NullMarked;
