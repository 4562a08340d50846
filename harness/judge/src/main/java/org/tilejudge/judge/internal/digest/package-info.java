/** Hashes, by which results are cached and submissions are told apart. */
@NullMarked
package org.tilejudge.judge.internal.digest;

import org.jspecify.annotations.NullMarked;
