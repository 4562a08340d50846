package org.tilejudge.course.sheet;

import java.util.Optional;
import org.tilejudge.exercise.Points;
import org.tilejudge.message.InputException;
import org.tilejudge.message.Message;

/**
 * What a course system's sheet says of one student.
 *
 * @param cell the grade that it has, as it is written
 * @param status the state of their submission in the site's own words, or empty
 * @param activity why they may have handed in, or may yet, or empty
 * @param unreadTime a time that bears on lateness and could not be read, or empty
 */
public record SystemRecord(
        String file, String cell, String status, Message activity, Lateness lateness, String unreadTime) {

    /** Tells whether the instructor has excused them. */
    public boolean isExcused() {
        return cell.equalsIgnoreCase("EX");
    }

    /** Returns the grade, if it is a number of points. */
    public Optional<Points> points() {
        try {
            return Optional.of(Points.parse(cell));
        } catch (InputException noNumber) {
            return Optional.empty();
        }
    }
}
