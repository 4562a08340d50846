/** Runs one solver or heuristic on many boards, where a job for each would cost more than the search. */
@NullMarked
package org.tilejudge.judge.batch;

import org.jspecify.annotations.NullMarked;
