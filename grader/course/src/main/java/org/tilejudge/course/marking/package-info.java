/** One student's marks. {@code Marker} shows the whole way from a submission to a grade. */
@NullMarked
package org.tilejudge.course.marking;

import org.jspecify.annotations.NullMarked;
