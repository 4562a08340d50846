/** Reads an answer from output as people print it. Whatever is read is then replayed like any other answer. */
@NullMarked
package org.tilejudge.judge.internal.answer;

import org.jspecify.annotations.NullMarked;
