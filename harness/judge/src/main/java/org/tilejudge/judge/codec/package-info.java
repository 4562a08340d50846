/** The judge's values as YAML and JSON. */
@NullMarked
package org.tilejudge.judge.codec;

import org.jspecify.annotations.NullMarked;
