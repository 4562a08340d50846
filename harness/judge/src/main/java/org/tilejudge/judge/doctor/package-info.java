/** Checks that verdicts can be trusted on this machine. */
@NullMarked
package org.tilejudge.judge.doctor;

import org.jspecify.annotations.NullMarked;
