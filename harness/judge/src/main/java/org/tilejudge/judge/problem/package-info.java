/** Finds problems and their tests, among those that ship or in a folder. */
@NullMarked
package org.tilejudge.judge.problem;

import org.jspecify.annotations.NullMarked;
