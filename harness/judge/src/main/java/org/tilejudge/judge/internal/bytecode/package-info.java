/**
 * The sandbox's first layer, and all that reads class files. Every instruction that names a member is checked against
 * {@code allow-list.txt}; what isn't on it gets a trap in front, which ends the run if it is ever reached.
 */
@NullMarked
package org.tilejudge.judge.internal.bytecode;

import org.jspecify.annotations.NullMarked;
