/**
 * From what was handed in to what a worker can run: compiling, finding the entry point, guarding, checking structure.
 */
@NullMarked
package org.tilejudge.judge.internal.program;

import org.jspecify.annotations.NullMarked;
