/** A contest for programs: the API's JSON, the CLICS scoreboard and the export. */
@NullMarked
package org.tilejudge.contest.view;

import org.jspecify.annotations.NullMarked;
