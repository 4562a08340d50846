/** What was seen of a submission's search. It may change in any release. */
@NullMarked
package org.tilejudge.judge.search;

import org.jspecify.annotations.NullMarked;
