/** Takes waiting submissions to the judge, in turns, and records what it says. */
@NullMarked
package org.tilejudge.contest.judging;

import org.jspecify.annotations.NullMarked;
