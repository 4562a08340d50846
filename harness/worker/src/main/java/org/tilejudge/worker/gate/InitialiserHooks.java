package org.tilejudge.worker.gate;

import org.tilejudge.worker.context.SubmissionLoader;

/** What the judge has a static initialiser call, so that its class can serve further tests. */
public final class InitialiserHooks {

    private InitialiserHooks() {}

    /** A class's initialiser starts. */
    public static void begun(Class<?> type) {
        ((SubmissionLoader) type.getClassLoader()).statics().begun();
    }

    /** A plain one is about to return. */
    public static void ended(Class<?> type) {
        ((SubmissionLoader) type.getClassLoader()).statics().ended(type);
    }
}
