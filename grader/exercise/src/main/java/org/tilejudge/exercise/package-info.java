/** What is asked and how it scores, for assignments, contests, exports and the flags of {@code judge}. */
@NullMarked
package org.tilejudge.exercise;

import org.jspecify.annotations.NullMarked;
