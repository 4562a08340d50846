/** A graded class for programs, spreadsheets and the terminal. */
@NullMarked
package org.tilejudge.course.view;

import org.jspecify.annotations.NullMarked;
