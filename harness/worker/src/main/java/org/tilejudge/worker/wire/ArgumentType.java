package org.tilejudge.worker.wire;

import org.tilejudge.message.Message;

/** Precedes each argument of a {@link Message} on the wire. */
enum ArgumentType {
    MESSAGE,
    NUMBER,
    TEXT
}
