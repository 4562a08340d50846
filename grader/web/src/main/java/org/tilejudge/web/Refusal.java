package org.tilejudge.web;

import org.tilejudge.message.Explained;
import org.tilejudge.message.Message;

/** A request that isn't granted. The message is for whoever made it. */
public final class Refusal extends RuntimeException implements Explained {
    private final Kind kind;
    private final transient Message reason;

    /** The kind of cause, with its HTTP status. */
    public enum Kind {
        BAD_INPUT(400),
        NOT_SIGNED_IN(401),
        FORBIDDEN(403),
        NOT_FOUND(404),
        NOT_NOW(409),
        NO_LENGTH(411),
        TOO_LARGE(413),
        TOO_OFTEN(429),
        OUR_FAULT(500);

        private final int status;

        Kind(int status) {
            this.status = status;
        }

        /** Returns the status code. */
        public int status() {
            return status;
        }
    }

    /** Says why, and what to do. */
    public Refusal(Kind kind, Message reason) {
        super(reason.english());
        this.reason = reason;
        this.kind = kind;
    }

    /** Returns the kind of cause. */
    public Kind kind() {
        return kind;
    }

    @Override
    public Message reason() {
        return reason;
    }
}
