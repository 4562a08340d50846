package org.tilejudge.judge.internal.program;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.tilejudge.judge.Job;
import org.tilejudge.judge.Problem;
import org.tilejudge.judge.ProvidedCode;
import org.tilejudge.judge.Question;
import org.tilejudge.judge.Submission;
import org.tilejudge.judge.internal.sandbox.Javac;
import org.tilejudge.judge.internal.sandbox.WorkerCache;
import org.tilejudge.judge.problem.Problems;

class ProgramBuilderTest {

    @Test
    void allJobsOnOneSubmissionShareOneRunOfTheCompiler() throws IOException, CompileError {
        Submission submission = Submission.ofSource("All.java", """
        import java.util.*;
        import org.tilejudge.api.*;
        class Bfs implements Solver {
            public Optional<List<Move>> solve(Board start, Board goal) { return Optional.empty(); }
        }
        class Dfs extends Bfs {}
        class Guess implements Heuristic {
            public int estimate(Board board, Board goal) { return 0; }
        }
        """);
        Problem solving = Problems.named("eight");
        Problem estimating = solving.withQuestion(
                new Question.Estimates(solving.format().goal(), Question.Estimates.Aim.FEW_NODES, "manhattan"));
        List<String> entries = new ArrayList<>();

        try (WorkerCache cache = WorkerCache.open();
                Javac javac = new Javac(cache)) {
            for (Job job : List.of(
                    Job.of(submission, solving).withEntry("Bfs"),
                    Job.of(submission, estimating),
                    Job.of(submission, solving).withEntry("Dfs"))) {
                entries.add(new ProgramBuilder(
                                job.submission(), EntryPoint.Wanted.by(job), ProvidedCode.NONE, new Toolchain(javac))
                        .build(job.tables())
                        .entry()
                        .name());
            }

            assertThat(entries).containsExactly("Bfs", "Guess", "Dfs");
            assertThat(javac.compilations()).isEqualTo(1);
        }
    }
}
