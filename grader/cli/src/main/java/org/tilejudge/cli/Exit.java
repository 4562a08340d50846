package org.tilejudge.cli;

/** How a command ends. */
enum Exit {
    DONE(0),
    /** It worked, and found the submission wanting. */
    FAILED(1),
    BAD_INPUT(2),
    OUR_FAULT(3);

    private final int code;

    Exit(int code) {
        this.code = code;
    }

    int code() {
        return code;
    }
}
