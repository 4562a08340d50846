/** The lab's results on the terminal, in JSON and in CSV. */
@NullMarked
package org.tilejudge.lab.view;

import org.jspecify.annotations.NullMarked;
