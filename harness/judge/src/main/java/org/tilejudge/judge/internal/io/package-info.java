/** Reading text, YAML and our own bundled files. Like every {@code internal} package, it may change in any release. */
@NullMarked
package org.tilejudge.judge.internal.io;

import org.jspecify.annotations.NullMarked;
