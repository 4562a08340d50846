package org.tilejudge.judge.internal.program;

/** A submission yields nothing that can be run. The message is for its author. */
public final class CompileError extends Exception {

    CompileError(String message) {
        super(message, null, false, false);
    }
}
