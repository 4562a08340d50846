/** Reads what people hand in: a file, a folder, a zip or a jar, with all the clutter that comes along. */
@NullMarked
package org.tilejudge.judge.submission;

import org.jspecify.annotations.NullMarked;
