package org.tilejudge.judge;

/** What to do about the sandbox's third layer, bubblewrap. */
public enum Sandbox {
    /** Use it where it works, and say so where it doesn't. */
    AUTO,
    /** Refuse to run anything without it. */
    OS,
    /** Do without it. */
    JVM
}
