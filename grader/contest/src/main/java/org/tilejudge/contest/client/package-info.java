/** The contestant's end of the JSON API. */
@NullMarked
package org.tilejudge.contest.client;

import org.jspecify.annotations.NullMarked;
