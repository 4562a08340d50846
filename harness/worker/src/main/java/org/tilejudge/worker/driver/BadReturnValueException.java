package org.tilejudge.worker.driver;

import org.tilejudge.message.Explained;
import org.tilejudge.message.Message;

/** The submission returned something that the API rules out. The reason is shown without a trace. */
public final class BadReturnValueException extends Exception implements Explained {

    private final transient Message reason;

    BadReturnValueException(Message reason) {
        super(reason.key(), null, false, false);
        this.reason = reason;
    }

    @Override
    public Message reason() {
        return reason;
    }
}
