package org.tilejudge.contest.model;

/** A request that isn't granted. The message is for whoever made it. */
public final class Refusal extends RuntimeException {
    private final Kind kind;

    /** Why, and HTTP's number for that. */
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
    public Refusal(Kind kind, String message) {
        super(message);
        this.kind = kind;
    }

    /** Returns the kind of cause. */
    public Kind kind() {
        return kind;
    }

    /** Returns the message. */
    public String reason() {
        return String.valueOf(getMessage());
    }
}
