/** Reads the contest file. */
@NullMarked
package org.tilejudge.contest.file;

import org.jspecify.annotations.NullMarked;
