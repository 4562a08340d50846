/** What visitors can do in a running contest, with no word of HTTP. */
@NullMarked
package org.tilejudge.contest.service;

import org.jspecify.annotations.NullMarked;
