/** The sheets that an instructor brings, and finding the student that a row or a file's name stands for. */
@NullMarked
package org.tilejudge.course.sheet;

import org.jspecify.annotations.NullMarked;
