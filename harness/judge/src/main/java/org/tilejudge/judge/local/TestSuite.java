package org.tilejudge.judge.local;

import java.io.IOException;
import java.util.List;
import java.util.function.Consumer;
import org.tilejudge.judge.Hotspot;
import org.tilejudge.judge.TestResult;
import org.tilejudge.message.Message;

/** A job's tests, of whatever kind. Nobody need know beforehand how many there are. */
interface TestSuite extends AutoCloseable {

    /** Runs them all, and hands each result over as it is known. There is at least one. */
    void run(Consumer<TestResult> onTest) throws IOException;

    /** Returns the costliest lines of the tests so far, where steps were counted. */
    default List<Hotspot> hotspots() {
        return List.of();
    }

    /** Returns what a reader should know of how the tests so far were checked. */
    default List<Message> remarks() {
        return List.of();
    }

    @Override
    default void close() {}
}
