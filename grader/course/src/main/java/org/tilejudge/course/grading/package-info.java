/** Grades a whole class. {@code Grader.grade} shows the way. */
@NullMarked
package org.tilejudge.course.grading;

import org.jspecify.annotations.NullMarked;
