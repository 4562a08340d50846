/** Measures a run from inside its JVM: processor time, live memory and threads. */
@NullMarked
package org.tilejudge.worker.meter;

import org.jspecify.annotations.NullMarked;
