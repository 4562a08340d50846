/**
 * What goes into a {@link org.tilejudge.judge.Judge} and what comes out: immutable values, and nothing that does work.
 *
 * <p>A record here may gain components in a later release. Its accessors and constructors stay.
 */
@NullMarked
package org.tilejudge.judge;

import org.jspecify.annotations.NullMarked;
