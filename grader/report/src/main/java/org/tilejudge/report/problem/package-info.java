/** Views of problems. */
@NullMarked
package org.tilejudge.report.problem;

import org.jspecify.annotations.NullMarked;
