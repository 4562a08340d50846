/** What is asked and how it scores. Assignments, contests, exports and the flags of {@code judge} all describe it here. */
@NullMarked
package org.tilejudge.exercise;

import org.jspecify.annotations.NullMarked;
