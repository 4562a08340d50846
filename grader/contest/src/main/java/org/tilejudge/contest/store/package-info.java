/** The data folder and its SQLite database, which is all that a contest remembers. */
@NullMarked
package org.tilejudge.contest.store;

import org.jspecify.annotations.NullMarked;
