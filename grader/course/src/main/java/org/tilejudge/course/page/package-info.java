/** A graded class's pages. Each is one file that needs nothing else. */
@NullMarked
package org.tilejudge.course.page;

import org.jspecify.annotations.NullMarked;
