package org.tilejudge.judge.local;

import java.io.IOException;
import java.util.List;
import java.util.stream.Stream;
import org.tilejudge.judge.Job;
import org.tilejudge.judge.Problem;
import org.tilejudge.judge.RunDescription;
import org.tilejudge.judge.RunMode;
import org.tilejudge.judge.internal.auto.RunFinder;
import org.tilejudge.judge.internal.call.DescribedCall;
import org.tilejudge.judge.internal.program.CompileError;
import org.tilejudge.judge.internal.program.Engine;
import org.tilejudge.judge.run.DescribedProblem;
import org.tilejudge.message.Message;

/** Fits a job to its run description, which is found first if need be. */
final class DescribedJob {
    private DescribedJob() {}

    /** Returns the job itself if its problem has no {@code run}. */
    static Job of(Job job, Engine engine) throws CompileError, IOException {
        Problem problem = job.problem();
        if (problem.run() instanceof RunMode.Auto asked) {
            RunFinder.Found found = new RunFinder(engine, job.submission(), problem.provided(), problem.limits())
                    .find(job.entry(), asked, DescribedProblem.boardsOf(problem).goal());
            List<Message> remarks = Stream.concat(problem.remarks().stream(), found.remarks().stream())
                    .toList();
            return described(job, problem.withRemarks(remarks), found.run());
        }
        return problem.run() instanceof RunDescription run ? described(job, problem, run) : job;
    }

    private static Job described(Job job, Problem problem, RunDescription run) {
        return new Job(
                DescribedCall.withoutFilesOf(run, job.submission()),
                DescribedProblem.of(problem, run),
                job.structure(),
                job.tables(),
                job.entry(),
                job.efficiencyAgainst(),
                job.starter(),
                job.purpose());
    }
}
