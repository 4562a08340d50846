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

    /** Ends the processes that this judge has started. */
    @Override
    void close();
}
