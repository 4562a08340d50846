/** Run descriptions: their files, the boards that they spell, and the tests that fit a program's own goal. */
@NullMarked
package org.tilejudge.judge.run;

import org.jspecify.annotations.NullMarked;
