/** What the files that a student hands in are to a person: their kinds, and which is the report. */
@NullMarked
package org.tilejudge.course.document;

import org.jspecify.annotations.NullMarked;
