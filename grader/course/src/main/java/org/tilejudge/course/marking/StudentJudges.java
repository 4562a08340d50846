package org.tilejudge.course.marking;

import java.util.EnumMap;
import java.util.Map;
import org.tilejudge.exercise.Exercise;
import org.tilejudge.judge.Judge;

/**
 * The series in which one submission's jobs share workers. Jobs share a series only if the student is told as much
 * about each, so no hint or public test ever runs in a JVM that has seen a hidden test.
 */
final class StudentJudges implements AutoCloseable {

    private final Judge judge;
    private final Judge open;
    private final Map<Exercise.Disclosure, Judge> hidden = new EnumMap<>(Exercise.Disclosure.class);

    StudentJudges(Judge judge) {
        this.judge = judge;
        this.open = judge.series();
    }

    /** Returns the judge for jobs that have no hidden test. */
    Judge open() {
        return open;
    }

    /** Returns the judge for an exercise's scored tests. */
    Judge of(Exercise.Judged exercise) {
        return exercise.secrecy() == Exercise.Secrecy.PUBLIC || ScoredMarks.hasOneVerdict(exercise)
                ? open
                : hidden.computeIfAbsent(exercise.disclosure(), first -> judge.series());
    }

    @Override
    public void close() {
        open.close();
        hidden.values().forEach(Judge::close);
    }
}
