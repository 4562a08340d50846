package org.tilejudge.kit;

import org.tilejudge.kit.host.KitHost;

/** Counts bytecode instructions, the JDK's among them. Unlike time, they are the same on every machine. */
public final class Steps {
    private Steps() {}

    /** Returns the steps that some work takes. Counting slows it, so such a test gets ten times its time limit. */
    public static long of(Runnable work) {
        long before = KitHost.current().steps();
        work.run();
        return KitHost.current().steps() - before;
    }
}
