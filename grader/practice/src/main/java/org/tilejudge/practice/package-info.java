/** Timed drills for interviews. {@link org.tilejudge.practice.Coach} runs them, and is the place to start reading. */
@NullMarked
package org.tilejudge.practice;

import org.jspecify.annotations.NullMarked;
