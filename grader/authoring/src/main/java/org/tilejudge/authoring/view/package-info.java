/** Problems and their verification, on the terminal and in JSON. */
@NullMarked
package org.tilejudge.authoring.view;

import org.jspecify.annotations.NullMarked;
