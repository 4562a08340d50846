package org.tilejudge.course.intake;

import java.time.LocalDateTime;
import org.tilejudge.course.Person;

/** What a download's names tell of how and when an attempt came. */
public sealed interface Arrival {

    /** The names have the time. */
    record At(LocalDateTime time) implements Arrival {}

    /**
     * Canvas says whether it was late, and not by how much.
     *
     * @param fileNumber the highest of its files', which grow with time; 0 if it has no file
     * @param zipNumber the highest of those of its files that are zips, or 0
     * @param sender the user's number or anonymous code, and the name in front of it, which may be a group's
     */
    record InCanvas(long fileNumber, long zipNumber, boolean late, Person sender) implements Arrival {}

    /**
     * Only Moodle's worksheet has the time.
     *
     * @param name a participant's or a group's
     * @param number that of the same, or empty for the default group
     */
    record InMoodle(String name, String number) implements Arrival {}

    /** The names say nothing. */
    record Unknown() implements Arrival {}
}
