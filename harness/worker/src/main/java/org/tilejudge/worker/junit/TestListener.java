package org.tilejudge.worker.junit;

import java.util.Optional;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import org.junit.platform.engine.TestExecutionResult;
import org.junit.platform.launcher.TestExecutionListener;
import org.junit.platform.launcher.TestIdentifier;
import org.opentest4j.TestSkippedException;
import org.tilejudge.worker.wire.Observation;
import org.tilejudge.worker.wire.Task;

/** Follows one test or factory. It has passed only if JUnit says so, and nothing around or within it has failed. */
final class TestListener implements TestExecutionListener {
    private final Task.Unit task;
    private final TestNames names;
    private final Consumer<Observation> report;
    private @Nullable Throwable failure;
    private boolean finished;

    TestListener(Task.Unit task, TestNames names, Consumer<Observation> report) {
        this.task = task;
        this.names = names;
        this.report = report;
    }

    @Override
    public void executionStarted(TestIdentifier test) {
        if (task.action() == Task.Unit.Action.EXPAND && test.isTest()) {
            report.accept(names.describe(test));
        }
    }

    @Override
    public void executionFinished(TestIdentifier test, TestExecutionResult result) {
        boolean succeeded = result.getStatus() == TestExecutionResult.Status.SUCCESSFUL;
        finished |= succeeded && test.getUniqueId().equals(task.id());
        if (!succeeded && failure == null) {
            failure = result.getThrowable().orElseGet(TestListener::unreported);
        }
    }

    Optional<Throwable> failure() {
        return Optional.ofNullable(failure).or(() -> finished ? Optional.empty() : Optional.of(unreported()));
    }

    private static Throwable unreported() {
        return new TestSkippedException("JUnit did not run this test");
    }
}
