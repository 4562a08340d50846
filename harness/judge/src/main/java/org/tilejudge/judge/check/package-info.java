/** Checks what a submission printed against the distance tables, by replaying its moves. */
@NullMarked
package org.tilejudge.judge.check;

import org.jspecify.annotations.NullMarked;
