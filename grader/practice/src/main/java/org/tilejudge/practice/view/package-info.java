/** Practice as a person and a script see it. */
@NullMarked
package org.tilejudge.practice.view;

import org.jspecify.annotations.NullMarked;
