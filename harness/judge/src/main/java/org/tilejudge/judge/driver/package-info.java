/** How a problem calls a class that has no {@code main}. */
@NullMarked
package org.tilejudge.judge.driver;

import org.jspecify.annotations.NullMarked;
