/** The routes, and who may use them. */
@NullMarked
package org.tilejudge.review.route;

import org.jspecify.annotations.NullMarked;
