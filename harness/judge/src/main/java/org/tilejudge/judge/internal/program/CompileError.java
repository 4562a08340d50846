package org.tilejudge.judge.internal.program;

import org.tilejudge.judge.Verdict;

/** A submission yields nothing that can be run. The message is for its author. */
public final class CompileError extends Exception {

    private final Verdict verdict;

    CompileError(String message) {
        this(Verdict.CE, message);
    }

    CompileError(Verdict verdict, String message) {
        super(message, null, false, false);
        this.verdict = verdict;
    }

    /** Returns CE, or TV where the code is whole but may not be run. */
    public Verdict verdict() {
        return verdict;
    }
}
