/** The judge that does the work, on this machine. */
@NullMarked
package org.tilejudge.judge.local;

import org.jspecify.annotations.NullMarked;
