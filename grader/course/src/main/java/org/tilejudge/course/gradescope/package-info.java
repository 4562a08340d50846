/** An assignment as a Gradescope autograder. */
@NullMarked
package org.tilejudge.course.gradescope;

import org.jspecify.annotations.NullMarked;
