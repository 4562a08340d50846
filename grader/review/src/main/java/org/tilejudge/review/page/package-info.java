/** What each screen shows, and its templates. */
@NullMarked
package org.tilejudge.review.page;

import org.jspecify.annotations.NullMarked;
