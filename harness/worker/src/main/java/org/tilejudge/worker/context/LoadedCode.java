package org.tilejudge.worker.context;

import org.jspecify.annotations.Nullable;
import org.tilejudge.worker.wire.SubmissionCode;

/** The code that a worker runs, and the class loader that it keeps from test to test where that leaves no trace. */
public final class LoadedCode {

    private final SubmissionCode code;
    private @Nullable SubmissionLoader kept;

    /** Loads nothing yet. */
    public LoadedCode(SubmissionCode code) {
        this.code = code;
    }

    /** Returns the code. */
    public SubmissionCode code() {
        return code;
    }

    /** Returns a loader for the next run. */
    public SubmissionLoader take() {
        SubmissionLoader loader = kept != null ? kept : new SubmissionLoader(code);
        kept = null;
        return loader;
    }

    /** Takes the loader of a run whose threads have all ended. */
    public void giveBack(SubmissionLoader loader) {
        if (code.initialisers() == SubmissionCode.Initialisers.HOOKED
                && loader.statics().restore()) {
            kept = loader;
        }
    }
}
