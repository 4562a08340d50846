/**
 * What the guard links a submission to: the trap, and stand-ins for JDK members that are fine for one run but not for
 * the JVM that all its runs share. A stand-in has the name of the member that it replaces, and takes its receiver
 * first. A filter takes one argument of a call and returns what the JDK gets in its place. A submission that names
 * these classes itself is trapped.
 */
@NullMarked
package org.tilejudge.worker.gate;

import org.jspecify.annotations.NullMarked;
