package org.tilejudge.kit;

import java.util.function.Supplier;
import org.tilejudge.kit.host.KitHost;

/** The clock that a test's time limit goes by. */
public final class TestClock {
    private TestClock() {}

    /** Does work of the test's own, such as finding the right answer, without charging it to the submission. */
    public static <T> T paused(Supplier<T> work) {
        return KitHost.current().uncharged(work);
    }
}
