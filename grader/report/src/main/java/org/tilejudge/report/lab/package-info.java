/** Views of the lab's results. */
@NullMarked
package org.tilejudge.report.lab;

import org.jspecify.annotations.NullMarked;
