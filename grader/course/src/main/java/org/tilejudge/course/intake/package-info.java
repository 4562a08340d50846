/** Finds who handed in what. Each course system's way of naming files is one {@code Naming}. */
@NullMarked
package org.tilejudge.course.intake;

import org.jspecify.annotations.NullMarked;
