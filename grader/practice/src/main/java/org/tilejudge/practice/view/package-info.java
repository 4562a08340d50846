/** Shows drills and their history on the terminal and in JSON. */
@NullMarked
package org.tilejudge.practice.view;

import org.jspecify.annotations.NullMarked;
