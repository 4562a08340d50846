/** Puts the views of a class in its output folder. */
@NullMarked
package org.tilejudge.report.files;

import org.jspecify.annotations.NullMarked;
