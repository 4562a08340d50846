/** A contest for programs: the API's JSON and the export. */
@NullMarked
package org.tilejudge.contest.view;

import org.jspecify.annotations.NullMarked;
