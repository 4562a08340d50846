/** What a result's explanation says, as values. No logic elsewhere reads a message's words. */
@NullMarked
package org.tilejudge.judge.reason;

import org.jspecify.annotations.NullMarked;
