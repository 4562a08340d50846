package org.tilejudge.judge.internal.program;

import java.util.Collection;
import java.util.List;
import org.tilejudge.message.Message;
import org.tilejudge.support.Texts;

/** Writes the notes on how a submission was built. */
final class Remarks {
    private static final int MOST_LISTED_CHARS = 200;

    private Remarks() {}

    /** Returns a remark that lists these, or none if there are none. */
    static List<Message> listing(String key, Collection<String> items) {
        return items.isEmpty()
                ? List.of()
                : List.of(Message.of(key, Texts.clip(String.join(", ", items), MOST_LISTED_CHARS)));
    }
}
