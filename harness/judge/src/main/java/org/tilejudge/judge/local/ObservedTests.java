package org.tilejudge.judge.local;

import java.util.List;
import java.util.function.Consumer;
import org.tilejudge.formats.Puzzle;
import org.tilejudge.judge.Job;
import org.tilejudge.judge.Problem;
import org.tilejudge.judge.TestCase;
import org.tilejudge.judge.TestResult;
import org.tilejudge.judge.internal.program.Engine;
import org.tilejudge.judge.internal.program.Program;
import org.tilejudge.judge.internal.program.SourcePaths;
import org.tilejudge.judge.internal.search.ObservingSession;
import org.tilejudge.judge.search.Search;
import org.tilejudge.worker.wire.Task;

/** A problem's tests, run to see how they are searched. */
record ObservedTests(Engine engine, Job job, Program program, OutputCheck check) implements TestSuite {

    @Override
    public void run(Consumer<TestResult> onTest) {
        Problem problem =
                job.problem().withLimits(ObservingSession.eased(job.problem().limits()));
        try (ObservingSession session = new ObservingSession(
                engine,
                program,
                file -> SourcePaths.find(file, job.submission()),
                problem.limits().memory(),
                job.purpose() == Job.Purpose.SURVEY ? Task.Observe.Extent.OPENING : Task.Observe.Extent.START)) {
            for (TestCase test : problem.tests()) {
                List<Puzzle> puzzles = problem.format().readInput(test.input());
                TestResult result =
                        new TestRun(problem, test, program.entry().kind(), check).on(session.workerFor(puzzles.get(0)));
                onTest.accept(result.with(puzzles.size() == 1 ? session.search(puzzles.get(0)) : Search.NOT_SEEN));
            }
        }
    }

    @Override
    public void close() {
        check.close();
    }
}
