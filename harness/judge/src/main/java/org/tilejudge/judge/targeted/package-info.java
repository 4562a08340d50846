/** Tests whose boards were chosen to show known slips. */
@NullMarked
package org.tilejudge.judge.targeted;

import org.jspecify.annotations.NullMarked;
