/** What pages share: the template engine, the frame, and small pieces such as a verdict or a board. */
@NullMarked
package org.tilejudge.view.page;

import org.jspecify.annotations.NullMarked;
