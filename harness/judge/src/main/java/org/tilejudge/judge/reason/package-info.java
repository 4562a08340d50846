/** What a result's explanation says, as values. No logic elsewhere reads a message's words or keys. */
@NullMarked
package org.tilejudge.judge.reason;

import org.jspecify.annotations.NullMarked;
