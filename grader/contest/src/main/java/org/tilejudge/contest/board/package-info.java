/** The rules of ranking. A board is worked out afresh from the submissions, so no order of judging can change it. */
@NullMarked
package org.tilejudge.contest.board;

import org.jspecify.annotations.NullMarked;
