package org.tilejudge.queue;

import org.tilejudge.lab.Exam;
import org.tilejudge.judge.Job;
/** Work that carries all that it needs. */
sealed interface Request {
    record Judging(Job job) implements Request {}

    record Examining(Exam exam) implements Request {}
}
