package org.tilejudge.message;

/** An exception whose message can be shown in either language. */
public interface Explained {

    /** Returns what is wrong. */
    Message reason();
}
