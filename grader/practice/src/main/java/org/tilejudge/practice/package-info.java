/**
 * Timed drills for interviews. {@link org.tilejudge.practice.PracticeSession} runs them, and is the place to start
 * reading.
 */
@NullMarked
package org.tilejudge.practice;

import org.jspecify.annotations.NullMarked;
