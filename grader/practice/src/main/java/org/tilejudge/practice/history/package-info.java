/** A candidate's attempts, the file that keeps them, and what they say should be repeated. */
@NullMarked
package org.tilejudge.practice.history;

import org.jspecify.annotations.NullMarked;
