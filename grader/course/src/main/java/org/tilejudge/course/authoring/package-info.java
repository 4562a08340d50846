/** Making, verifying and exporting problems. */
@NullMarked
package org.tilejudge.course.authoring;

import org.jspecify.annotations.NullMarked;
