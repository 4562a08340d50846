package org.tilejudge.cli;

import org.tilejudge.judge.Verdict;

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

    static Exit after(Verdict verdict) {
        return switch (verdict) {
            case AC -> DONE;
            case JE -> OUR_FAULT;
            default -> FAILED;
        };
    }

    int code() {
        return code;
    }
}
