package org.tilejudge.worker.folder;

/** What a submission is about to do with a path. */
public enum Access {
    /** Ask whether it exists, or about its size or the like. */
    ASK,
    /** Open it for reading, or list it. */
    READ,
    WRITE,
    /** Make it a directory. */
    MAKE,
    /** Delete it, move it, replace it or set its time. The folder itself is not the test's to change. */
    CHANGE;

    boolean changesNothing() {
        return this == ASK || this == READ;
    }
}
