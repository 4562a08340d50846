package org.tilejudge.course.intake;

import java.time.LocalDateTime;

/** What a download's names tell of how and when an attempt came. */
public sealed interface Arrival {

    /** The names have the time. */
    record At(LocalDateTime time) implements Arrival {}

    /**
     * Canvas says whether it was late, and not by how much.
     *
     * @param fileNumber the highest of its files', which grow with time; 0 if it has no file
     */
    record InCanvas(long fileNumber, boolean late) implements Arrival {}

    /** Only Moodle's worksheet has the time. */
    record InMoodle() implements Arrival {}

    /** The names say nothing. */
    record Unknown() implements Arrival {}
}
