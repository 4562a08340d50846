package org.tilejudge.cli;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import org.tilejudge.judge.TestResult;
import org.tilejudge.judge.reason.Reasons;

/** Holds back tests while all end in a stub, since a table of one exception tells a beginner less than a line does. */
final class StubFilter implements Consumer<TestResult> {

    private final Consumer<TestResult> next;
    private final List<TestResult> held = new ArrayList<>();
    private boolean isWritten;

    StubFilter(Consumer<TestResult> next) {
        this.next = next;
    }

    @Override
    public void accept(TestResult test) {
        held.add(test);
        isWritten |= Reasons.unwritten(test.explanation()).isEmpty();
        if (isWritten) {
            held.forEach(next);
            held.clear();
        }
    }
}
