/** The zip of pages that a course system hands back to students, none of whom may get another's. */
@NullMarked
package org.tilejudge.course.feedback;

import org.jspecify.annotations.NullMarked;
