package org.tilejudge.queue;

import org.tilejudge.judge.Job;
import org.tilejudge.lab.Exam;

/** Work that carries all that it needs. */
sealed interface Request {
    record Judging(Job job) implements Request {}

    record Examining(Exam exam) implements Request {}
}
