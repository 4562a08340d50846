/** The operations of a running contest, independent of HTTP. */
@NullMarked
package org.tilejudge.contest.service;

import org.jspecify.annotations.NullMarked;
