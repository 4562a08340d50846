package org.tilejudge.judge.internal.bytecode;

import org.tilejudge.message.Explained;
import org.tilejudge.message.Message;

/** A class file that this JDK can't run. */
public final class UnusableClassException extends Exception implements Explained {

    private final transient Message reason;

    UnusableClassException(Message reason) {
        super(reason.english());
        this.reason = reason;
    }

    @Override
    public Message reason() {
        return reason;
    }
}
