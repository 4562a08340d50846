/** What only the judge itself may use. */
@NullMarked
package org.tilejudge.judge.internal;

import org.jspecify.annotations.NullMarked;
