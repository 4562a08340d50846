/** The ways to call a submission, one for each kind of {@link org.tilejudge.worker.wire.Task}. */
@NullMarked
package org.tilejudge.worker.driver;

import org.jspecify.annotations.NullMarked;
