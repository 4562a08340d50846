/** Views of a result. They decide nothing, and treat all that came from a submission as mere text. */
@NullMarked
package org.tilejudge.report;

import org.jspecify.annotations.NullMarked;
