/** The contest in the formats of the CLICS specifications, version 2023-06, which the ICPC Tools read. */
@NullMarked
package org.tilejudge.contest.clics;

import org.jspecify.annotations.NullMarked;
