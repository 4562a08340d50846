package org.tilejudge.judge.internal.sandbox;

import java.io.IOException;
import org.jspecify.annotations.Nullable;
import org.tilejudge.message.Explained;
import org.tilejudge.message.Message;

/** The judge can't do its work, through no fault of the submission. A job that meets this gets the verdict JE. */
public final class JudgeFaultException extends IOException implements Explained {

    private final transient Message reason;

    /** Says what failed. */
    public JudgeFaultException(Message reason) {
        this(reason, null);
    }

    /** Says what failed, and keeps the cause. */
    public JudgeFaultException(Message reason, @Nullable Throwable cause) {
        super(reason.english(), cause);
        this.reason = reason;
    }

    @Override
    public Message reason() {
        return reason;
    }
}
