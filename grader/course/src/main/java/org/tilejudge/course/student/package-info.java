/** The student's side of an assignment: a project to start from, which holds nothing secret, and its zip. */
@NullMarked
package org.tilejudge.course.student;

import org.jspecify.annotations.NullMarked;
