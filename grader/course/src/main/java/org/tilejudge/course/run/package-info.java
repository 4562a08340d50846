/** Grading as a library call. {@link org.tilejudge.course.run.GradingRun} is where to start. */
@NullMarked
package org.tilejudge.course.run;

import org.jspecify.annotations.NullMarked;
