package org.tilejudge.puzzle;

import java.io.IOException;
import org.tilejudge.message.Explained;
import org.tilejudge.message.Message;

/** Bytes that are not one whole distance table. */
final class BadTableException extends IOException implements Explained {

    private final transient Message reason;

    BadTableException(Message reason) {
        super(reason.english());
        this.reason = reason;
    }

    /** Adds the advice to build the table again. */
    static BadTableException damaged(Message fault) {
        return new BadTableException(Message.of("puzzle.table.rebuild", fault));
    }

    @Override
    public Message reason() {
        return reason;
    }
}
