/** Finds a program's run description, by trying likely calls until replay confirms one. */
@NullMarked
package org.tilejudge.judge.internal.auto;

import org.jspecify.annotations.NullMarked;
