/**
 * A test's own folder. It is the worker's real working directory, so the JDK does all the reading and writing; the gate
 * only asks here, before each call, where a path leads. Guarded code can make no link, so a path's text settles that.
 */
@NullMarked
package org.tilejudge.worker.folder;

import org.jspecify.annotations.NullMarked;
