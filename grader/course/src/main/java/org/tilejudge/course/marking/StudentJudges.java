package org.tilejudge.course.marking;

import java.util.EnumMap;
import java.util.Map;
import org.tilejudge.exercise.Exercise;
import org.tilejudge.judge.Job;
import org.tilejudge.judge.Judge;
import org.tilejudge.judge.Result;

/**
 * The series in which one submission's jobs share workers. No hint or public test ever runs in a JVM that has seen a
 * hidden test, and hidden tests share a series only if the student is told as much about each.
 */
final class StudentJudges implements AutoCloseable {

    private final Judge judge;
    private final Map<Exercise.Disclosure, Judge> hidden = new EnumMap<>(Exercise.Disclosure.class);
    private Judge unexposed;

    StudentJudges(Judge judge) {
        this.judge = judge;
        this.unexposed = judge.series();
    }

    /** Judges a job that has no hidden test. */
    Result judgeOpen(Job job) {
        return unexposed.judge(job);
    }

    /** Judges a job on an exercise's scored tests. */
    Result judge(Exercise.Judged exercise, Job job) {
        return isOpen(exercise)
                ? judgeOpen(job)
                : hidden.computeIfAbsent(exercise.disclosure(), first -> takeOver())
                        .judge(job);
    }

    /** Tells whether an exercise's scored tests are no secret. */
    static boolean isOpen(Exercise.Judged exercise) {
        return exercise.secrecy() == Exercise.Secrecy.PUBLIC || ScoredMarks.hasOneVerdict(exercise);
    }

    @Override
    public void close() {
        unexposed.close();
        hidden.values().forEach(Judge::close);
    }

    /** The public tests' workers are warm, and have seen nothing that the student doesn't know. */
    private Judge takeOver() {
        Judge warm = unexposed;
        unexposed = judge.series();
        return warm;
    }
}
