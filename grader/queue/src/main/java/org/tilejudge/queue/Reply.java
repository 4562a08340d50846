package org.tilejudge.queue;

import org.tilejudge.judge.Result;
import org.tilejudge.lab.Exam;

/** What became of a request. */
sealed interface Reply {
    record Judged(Result result) implements Reply {}

    record Examined(Exam.Outcome outcome) implements Reply {}

    /** The job can't be judged as it stands, as when its class is missing. */
    record Refused(String reason) implements Reply {}

    /** Our own fault. */
    record Failed(String reason) implements Reply {}
}
