package org.tilejudge.bench;

import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import org.tilejudge.judge.Job;
import org.tilejudge.judge.Judge;
import org.tilejudge.judge.Problem;
import org.tilejudge.judge.Submission;
import org.tilejudge.judge.problem.Problems;
import org.tilejudge.judge.submission.Submissions;
import org.tilejudge.judge.targeted.TargetedTests;

/** What counting steps costs five differently written solvers, on the random tests of {@code eight}. */
final class CountingBenchmark {

    private static final List<String> SOLVERS =
            List.of("style-bfs-on-strings", "ac-hash-map-bfs", "style-bfs-on-arrays", "style-a-star", "style-ida-star");

    private CountingBenchmark() {}

    static void run(Judge judge) throws Exception {
        Problem eight = TargetedTests.without(Problems.named("eight"));
        Problem ample = eight.withLimits(eight.limits().withTime(Duration.ofMinutes(1)));
        for (String name : SOLVERS) {
            Submission solver = Submissions.read(Path.of("testdata/verdicts", name));
            Job plain = Job.of(solver, ample);
            // A limit that is never reached has each test counted, with no reference beside it.
            Job counted = Job.of(solver, ample.withLimits(ample.limits().withSteps(Long.MAX_VALUE / 10)));
            PairedTiming.print(
                    "Counting " + name + " / judging it",
                    3,
                    () -> JudgeBenchmark.judged(judge, counted) - JudgeBenchmark.judged(judge, plain),
                    () -> JudgeBenchmark.judged(judge, plain));
        }
    }
}
