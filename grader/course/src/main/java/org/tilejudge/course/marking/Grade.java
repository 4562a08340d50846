package org.tilejudge.course.marking;

import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.tilejudge.course.Person;
import org.tilejudge.exercise.Points;
import org.tilejudge.judge.Isolation;
import org.tilejudge.judge.Verdict;
import org.tilejudge.message.Message;
import org.tilejudge.support.Texts;

/**
 * A student's marks. It is small, since a whole class's are held at once.
 *
 * @param points {@code null} if they are pending or the submission can't be read
 * @param verdict {@code null} if nothing was judged
 * @param message why nothing was judged, or empty
 * @param adjustments what leads from the sum of the marks to the points
 */
public record Grade(
        Person student,
        Status status,
        @Nullable Points points,
        @Nullable Verdict verdict,
        Message message,
        List<Mark> marks,
        List<Adjustment> adjustments,
        @Nullable Receipt receipt) {
    /** How far grading has come. */
    public enum Status {
        GRADED,
        /** A person has yet to mark a part, or the judge itself has failed. */
        PENDING,
        MISSING,
        UNREADABLE;

        /** Returns it in words. */
        public Message label() {
            return Message.of("course.status." + Texts.word(this));
        }
    }

    /** A penalty or an override, and by how much it changes the points. */
    public record Adjustment(Message reason, Points change) {}

    /**
     * What was graded.
     *
     * @param file its name in the download
     * @param submission its SHA-256
     * @param daysLate after any extension
     * @param isolation {@code null} if nothing was run
     */
    public record Receipt(
            String file,
            String submission,
            int daysLate,
            @Nullable Isolation isolation) {}

    /** Returns the sum of the marks that are known, with the adjustments. */
    public Points soFar() {
        return Points.sum(Stream.concat(
                marks.stream().map(Mark::points).filter(Objects::nonNull),
                adjustments.stream().map(Adjustment::change)));
    }
}
