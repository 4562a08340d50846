/**
 * The long-lived child JVM that runs javac in memory. It is a process so that a source that hangs javac can be killed.
 */
@NullMarked
package org.tilejudge.worker.compiler;

import org.jspecify.annotations.NullMarked;
