/** What a run keeps in its output folder for the next one. A file there is either the old one or the new one, whole. */
@NullMarked
package org.tilejudge.course.store;

import org.jspecify.annotations.NullMarked;
