/** Turns the English errors of the API, which depends on nothing, into messages. */
@NullMarked
package org.tilejudge.formats.board;

import org.jspecify.annotations.NullMarked;
