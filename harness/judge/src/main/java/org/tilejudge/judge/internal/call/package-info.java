/** Calls a program on one board, as its run description says. */
@NullMarked
package org.tilejudge.judge.internal.call;

import org.jspecify.annotations.NullMarked;
