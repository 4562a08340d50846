/** The commands. Each parses, calls a library and prints. */
@NullMarked
package org.tilejudge.cli;

import org.jspecify.annotations.NullMarked;
