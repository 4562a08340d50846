package org.tilejudge.course.grading;

import java.util.Objects;
import org.jspecify.annotations.Nullable;
import org.tilejudge.course.Person;
import org.tilejudge.exercise.Points;
import org.tilejudge.message.Message;
import org.tilejudge.support.Texts;

/**
 * A grade that differs from the one that the last run gave, or that a course system has.
 *
 * @param cell what the course system has, as it is written; empty against the last run
 * @param from {@code null} if there were no points
 * @param to {@code null} if they are pending, or the student is gone
 * @param cause why the new grade is less than full marks, or empty
 */
public record GradeChange(
        Person student,
        Against against,
        String cell,
        @Nullable Points from,
        @Nullable Points to,
        Message cause) {

    /** Where the old grade stands. */
    public enum Against {
        LAST_RUN,
        CANVAS,
        MOODLE;

        /** Returns it in words. */
        public Message label() {
            return Message.of("course.against." + Texts.word(this));
        }
    }

    /** What becomes of the grade, the most pressing first. */
    public enum Direction {
        /** It falls, is settled no more, or takes the place of one that is no number. */
        LOWERED,
        /** There was none, and now there is 0. */
        FIRST_ZERO,
        RAISED,
        /** There was none. */
        FIRST
    }

    /** Returns what becomes of the grade. */
    public Direction direction() {
        if (from != null) {
            return to == null || to.compareTo(from) < 0 ? Direction.LOWERED : Direction.RAISED;
        }
        if (!cell.isEmpty()) {
            return Direction.LOWERED;
        }
        return Points.ZERO.equals(to) ? Direction.FIRST_ZERO : Direction.FIRST;
    }

    /** Returns the old grade for a reader. */
    public Message before() {
        return shown(Objects.toString(from, cell));
    }

    /** Returns the new grade for a reader. */
    public Message after() {
        return shown(Objects.toString(to, ""));
    }

    private static Message shown(String grade) {
        return grade.isEmpty() ? Message.of("course.change.none") : Message.verbatim(grade);
    }
}
