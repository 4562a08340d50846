/**
 * The routes and the pages. A {@code Route} can't be made without saying who may use it, and {@code AccessControl}
 * enforces that.
 */
@NullMarked
package org.tilejudge.contest.web;

import org.jspecify.annotations.NullMarked;
