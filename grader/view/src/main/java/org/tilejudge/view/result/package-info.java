/** One job's result, for a person and for a program. */
@NullMarked
package org.tilejudge.view.result;

import org.jspecify.annotations.NullMarked;
