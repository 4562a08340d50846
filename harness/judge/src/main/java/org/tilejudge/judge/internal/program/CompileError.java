package org.tilejudge.judge.internal.program;

import org.tilejudge.judge.Verdict;
import org.tilejudge.message.Explained;
import org.tilejudge.message.Message;

/** A submission yields nothing that can be run. The reason is for its author. */
public final class CompileError extends Exception implements Explained {

    private final Verdict verdict;
    private final transient Message reason;

    CompileError(Message reason) {
        this(Verdict.CE, reason);
    }

    CompileError(Verdict verdict, Message reason) {
        super(reason.english(), null, false, false);
        this.verdict = verdict;
        this.reason = reason;
    }

    /** Returns CE, or TV where the code is whole but may not be run. */
    public Verdict verdict() {
        return verdict;
    }

    @Override
    public Message reason() {
        return reason;
    }
}
