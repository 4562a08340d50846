/**
 * The messages between the judge and its child JVMs. Both ends come from one build, so nothing here is stored or
 * versioned. What a submission prints travels only as the payload of {@link org.tilejudge.worker.wire.Reply.Output},
 * and every length is checked before it is used.
 */
@NullMarked
package org.tilejudge.worker.wire;

import org.jspecify.annotations.NullMarked;
