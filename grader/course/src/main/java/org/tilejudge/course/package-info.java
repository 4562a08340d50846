/**
 * Grades a class. {@code assignment} says what is asked, {@code intake} finds who handed in what, {@code marking} gives
 * one student's marks, and {@code grading} runs them over a class. This package has the values that they share.
 */
@NullMarked
package org.tilejudge.course;

import org.jspecify.annotations.NullMarked;
