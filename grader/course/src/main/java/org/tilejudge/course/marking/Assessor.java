package org.tilejudge.course.marking;

import org.tilejudge.judge.Job;
import org.tilejudge.judge.Result;
import org.tilejudge.lab.Exam;
import org.tilejudge.message.InputException;

/** Runs students' code. Both methods throw a {@link InputException} if the class to run is missing or unclear. */
public interface Assessor {
    /** Judges a solver or a program. */
    Result judge(Job job);

    /** Examines a heuristic. */
    Exam.Outcome examine(Exam exam);
}
