/** Text for people, kept as keys and arguments until the language of its reader is known. */
@NullMarked
package org.tilejudge.message;

import org.jspecify.annotations.NullMarked;
