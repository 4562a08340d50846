package org.tilejudge.judge;

import java.util.function.Consumer;

/**
 * Gives a job its result. A cache, a contest or a queue is a judge that wraps another.
 *
 * <pre>{@code
 * try (Judge judge = LocalJudge.start()) {
 *     Result result = judge.judge(Job.of(Submissions.read(Path.of("MySolver.java")), Problems.named("eight")));
 * }
 * }</pre>
 */
public interface Judge extends AutoCloseable {

    /**
     * Judges a job, and tells {@code onTest} of each test as it ends. Whatever the submission does is a verdict, and so
     * is the judge's own failure.
     *
     * @throws BadInputException if the job can't be judged as it stands, as when it fits several entry points
     */
    Result judge(Job job, Consumer<TestResult> onTest);

    /** Judges a job in silence. */
    default Result judge(Job job) {
        return judge(job, test -> {});
    }

    /**
     * Returns a judge for a series of one submission's jobs, which may share workers. Each test still starts afresh,
     * but hostile code could carry a little from one job to the next. So keep hidden tests out of a series whose output
     * its author will see. Closing it leaves this judge open.
     */
    default Judge series() {
        Judge whole = this;
        return new Judge() {
            @Override
            public Result judge(Job job, Consumer<TestResult> onTest) {
                return whole.judge(job, onTest);
            }

            @Override
            public void close() {}
        };
    }

    /** Ends the processes that this judge has started. */
    @Override
    void close();
}
