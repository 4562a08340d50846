/** A course system's own sheet: what it says of each student, and how it is filled in to be given back. */
@NullMarked
package org.tilejudge.course.upload;

import org.jspecify.annotations.NullMarked;
