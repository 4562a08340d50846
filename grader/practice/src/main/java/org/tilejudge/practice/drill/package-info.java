/** What each drill asks: its methods, its texts, its hidden tests and what makes an answer right. */
@NullMarked
package org.tilejudge.practice.drill;

import org.jspecify.annotations.NullMarked;
