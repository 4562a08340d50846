/** Runs the JUnit Platform on an instructor's tests, one test at a time. */
@NullMarked
package org.tilejudge.worker.junit;

import org.jspecify.annotations.NullMarked;
