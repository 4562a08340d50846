/** Making, verifying and exporting problems. */
@NullMarked
package org.tilejudge.authoring;

import org.jspecify.annotations.NullMarked;
