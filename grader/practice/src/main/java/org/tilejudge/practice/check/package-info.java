/** Runs a candidate's file on a drill's hidden tests, and finds the first call that fails. */
@NullMarked
package org.tilejudge.practice.check;

import org.jspecify.annotations.NullMarked;
