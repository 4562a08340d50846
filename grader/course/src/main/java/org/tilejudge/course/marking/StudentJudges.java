package org.tilejudge.course.marking;

import java.util.EnumMap;
import java.util.Map;
import java.util.function.Consumer;
import org.tilejudge.exercise.Exercise;
import org.tilejudge.judge.Job;
import org.tilejudge.judge.Judge;
import org.tilejudge.judge.Result;
import org.tilejudge.judge.TestResult;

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

    /** Returns the judge for jobs that have no hidden test. It may be kept, and needn't be closed. */
    Judge open() {
        return new Judge() {
            @Override
            public Result judge(Job job, Consumer<TestResult> onTest) {
                return unexposed.judge(job, onTest);
            }

            @Override
            public void close() {}
        };
    }

    /** Returns the judge for an exercise's scored tests. */
    Judge of(Exercise.Judged exercise) {
        return isOpen(exercise) ? open() : hidden.computeIfAbsent(exercise.disclosure(), first -> takeOver());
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
