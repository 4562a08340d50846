/**
 * The child JVM that runs one submission, a test at a time. The judge does not trust it: it gets classes, resources and
 * one input, and never an answer.
 *
 * <p>Its first thread supervises: it starts a test's thread, reads the meters every few milliseconds and reports. A
 * second waits on stdin and halts the JVM when the judge is gone. Code is never stopped from inside; after a limit the
 * worker says that it is spent, and the judge kills it.
 */
@NullMarked
package org.tilejudge.worker;

import org.jspecify.annotations.NullMarked;
