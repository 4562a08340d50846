package org.tilejudge.course.marking;

import org.jspecify.annotations.Nullable;
import org.tilejudge.judge.Job;
import org.tilejudge.judge.Judge;
import org.tilejudge.judge.Result;
import org.tilejudge.judge.Sandbox;
import org.tilejudge.judge.local.LocalJudge;
import org.tilejudge.lab.Exam;
import org.tilejudge.lab.Examiner;

/** Runs students' code on this machine. It starts nothing until there is something to run. */
public final class LocalAssessor implements Assessor, AutoCloseable {
    private final Sandbox sandbox;
    private final Examiner examiner;
    private @Nullable Judge judge;

    /** Refuses at once if bubblewrap is insisted on and doesn't work, lest that pass for a submission's fault. */
    public LocalAssessor(Sandbox sandbox) {
        this.sandbox = sandbox;
        this.examiner = new Examiner(sandbox);
        this.judge = sandbox == Sandbox.OS ? LocalJudge.start(sandbox) : null;
    }

    @Override
    public Result judge(Job job) {
        return started().judge(job);
    }

    @Override
    public Exam.Outcome examine(Exam exam) {
        return examiner.examine(exam);
    }

    @Override
    public synchronized void close() {
        try (examiner) {
            if (judge != null) {
                judge.close();
            }
        }
    }

    private synchronized Judge started() {
        if (judge == null) {
            judge = LocalJudge.start(sandbox);
        }
        return judge;
    }
}
