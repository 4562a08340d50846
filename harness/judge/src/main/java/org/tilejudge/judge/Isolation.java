package org.tilejudge.judge;

/** How many layers stood between a submission and the machine. */
public enum Isolation {
    /** The guard, a process of its own, and bubblewrap. */
    OS,
    /** The guard and a process of its own. */
    JVM
}
