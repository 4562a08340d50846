/** Reads the jars that submissions are compiled and run with. */
@NullMarked
package org.tilejudge.judge.library;

import org.jspecify.annotations.NullMarked;
