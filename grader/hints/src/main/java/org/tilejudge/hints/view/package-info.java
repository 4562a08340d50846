/** A diagnosis on the terminal, in JSON and on a page. */
@NullMarked
package org.tilejudge.hints.view;

import org.jspecify.annotations.NullMarked;
