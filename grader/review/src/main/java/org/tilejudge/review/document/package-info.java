/** Students' files, made fit to be shown. */
@NullMarked
package org.tilejudge.review.document;

import org.jspecify.annotations.NullMarked;
