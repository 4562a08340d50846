package org.tilejudge.message;

import org.jspecify.annotations.Nullable;

/** A user's mistake, never a submission's or our own. The reason names the cause and what to do. */
public class InputException extends IllegalArgumentException implements Explained {

    private final transient Message reason;

    /** Says what is wrong. */
    public InputException(Message reason) {
        super(reason.english());
        this.reason = reason;
    }

    /** Says what is wrong, and keeps how it showed. */
    public InputException(Message reason, @Nullable Throwable cause) {
        super(reason.english(), cause);
        this.reason = reason;
    }

    @Override
    public final Message reason() {
        return reason;
    }
}
