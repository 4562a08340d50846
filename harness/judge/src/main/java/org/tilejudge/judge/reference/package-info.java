/** The reference solutions as objects in this JVM. */
@NullMarked
package org.tilejudge.judge.reference;

import org.jspecify.annotations.NullMarked;
