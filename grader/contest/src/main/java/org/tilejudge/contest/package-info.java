/** A contest server. {@link org.tilejudge.contest.ContestServer} puts its parts together. */
@NullMarked
package org.tilejudge.contest;

import org.jspecify.annotations.NullMarked;
