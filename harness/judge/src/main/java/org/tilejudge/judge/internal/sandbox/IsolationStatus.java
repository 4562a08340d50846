package org.tilejudge.judge.internal.sandbox;

import java.util.List;
import org.tilejudge.judge.Isolation;
import org.tilejudge.message.Message;

/**
 * The isolation that workers get here.
 *
 * @param obstacle why the isolation is weaker than was asked for, or empty
 */
public record IsolationStatus(Isolation isolation, Message obstacle) {

    /** Returns what a reader of results should be told. */
    public List<Message> notes() {
        return obstacle.isEmpty() ? List.of() : List.of(Message.of("sandbox.two-layers", obstacle));
    }
}
