/** Views of a graded class for programs, spreadsheets and the terminal. */
@NullMarked
package org.tilejudge.report.course;

import org.jspecify.annotations.NullMarked;
