/** Runs a job's one test for a person who is debugging it, and who wants more than a result keeps. */
@NullMarked
package org.tilejudge.judge.single;

import org.jspecify.annotations.NullMarked;
