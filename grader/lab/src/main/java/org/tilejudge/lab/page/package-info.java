/** The lab's pages. Each is one file that needs nothing else. */
@NullMarked
package org.tilejudge.lab.page;

import org.jspecify.annotations.NullMarked;
