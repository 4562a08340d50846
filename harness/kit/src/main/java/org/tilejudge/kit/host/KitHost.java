package org.tilejudge.kit.host;

import java.util.Map;
import java.util.function.Supplier;
import org.opentest4j.AssertionFailedError;
import org.opentest4j.TestAbortedException;

/** Whatever runs the tests. This class stands for plain JUnit, and the judge installs a subclass. */
public class KitHost {
    private static volatile KitHost current = new KitHost();

    /** Returns the host of the test that runs. */
    public static KitHost current() {
        return current;
    }

    /** Makes this the host. */
    public final void install() {
        current = this;
    }

    /** Returns the number that a test's random choices follow from. */
    public long seed() {
        return 0;
    }

    /** Runs a check, so that a failure names the board that it was on. */
    public void onBoard(String board, Runnable check) {
        try {
            check.run();
        } catch (TestAbortedException skipped) {
            throw skipped;
        } catch (AssertionError | RuntimeException e) {
            throw new AssertionFailedError("on the board " + board + ": " + e, e);
        }
    }

    /** Does work of the test's own. */
    public <T> T uncharged(Supplier<T> work) {
        return work.get();
    }

    /** Returns how often each method has been called so far, by its class's binary name, a dot and its own name. */
    public Map<String, Long> calls() {
        throw new TestAbortedException("only tilejudge can count calls");
    }

    /** Returns the steps so far. */
    public long steps() {
        throw new TestAbortedException("only tilejudge can count steps");
    }
}
