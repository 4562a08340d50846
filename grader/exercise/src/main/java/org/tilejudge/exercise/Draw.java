package org.tilejudge.exercise;

import org.tilejudge.support.Yaml;

/** How an assignment or a contest comes by its boards. */
public enum Draw {
    /** At random, as for a file that doesn't say. A shipped problem is then without its targeted tests. */
    RANDOM,
    /** With boards that show known slips among them. */
    TARGETED;

    /** The key at the top of either file. */
    public static final String KEY = "draw";

    /** Reads it from the top of a file. */
    public static Draw read(Yaml file) {
        return file.choice(KEY, RANDOM);
    }
}
