/** The terminal, tables, JSON and CSV. They decide nothing, and treat all that came from a submission as mere text. */
@NullMarked
package org.tilejudge.view;

import org.jspecify.annotations.NullMarked;
