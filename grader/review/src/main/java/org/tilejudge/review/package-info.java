/** The marking desk: a server on a report folder. */
@NullMarked
package org.tilejudge.review;

import org.jspecify.annotations.NullMarked;
