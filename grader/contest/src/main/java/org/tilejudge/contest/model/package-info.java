/** What a contest is made of, as values. */
@NullMarked
package org.tilejudge.contest.model;

import org.jspecify.annotations.NullMarked;
