/** What people decide at the marking desk, and which of that is in force. */
@NullMarked
package org.tilejudge.course.decision;

import org.jspecify.annotations.NullMarked;
