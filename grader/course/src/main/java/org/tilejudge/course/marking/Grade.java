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
 * @param message why nothing was judged or the grade is in doubt, or empty
 * @param adjustments what leads from the sum of the marks to the points
 * @param override that of the total, if there is one
 */
public record Grade(
        Person student,
        Status status,
        @Nullable Points points,
        @Nullable Verdict verdict,
        Message message,
        List<Mark> marks,
        List<Adjustment> adjustments,
        @Nullable Receipt receipt,
        @Nullable AppliedOverride override) {
    private static final int MOST_CAUSE_CHARS = 120;

    /** How far grading has come. */
    public enum Status {
        GRADED,
        /** A person has yet to mark a part or settle a doubt, or the judge itself has failed. */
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
        return sum(marks, adjustments);
    }

    static Points sum(List<Mark> marks, List<Adjustment> adjustments) {
        return Points.sum(Stream.concat(
                marks.stream().map(Mark::points).filter(Objects::nonNull),
                adjustments.stream().map(Adjustment::change)));
    }

    /** Returns the overrides of its parts, and then that of the total. */
    public List<AppliedOverride> overrides() {
        return Stream.concat(marks.stream().map(Mark::override), Stream.ofNullable(override))
                .filter(Objects::nonNull)
                .toList();
    }

    /** Says in one line why it is less than full marks, or pending. */
    public Message cause() {
        Stream<Message> parts = marks.stream()
                .filter(mark -> !mark.part().points().equals(mark.points()) || mark.override() != null)
                .filter(mark -> message.isEmpty() || !mark.explanation().isEmpty())
                .map(Grade::causeOf);
        return Stream.of(Stream.of(message), parts, adjustments.stream().map(Adjustment::reason))
                .flatMap(causes -> causes)
                .reduce(Message.NONE, Message::and);
    }

    private static Message causeOf(Mark mark) {
        Message earned = mark.points() == null
                ? Message.NONE
                : Message.of("course.page.total", mark.points(), mark.part().points());
        Message said = mark.message().isEmpty() ? Message.NONE : mark.message().firstLine(MOST_CAUSE_CHARS);
        return Message.join(
                        Message.Separator.ITEMS,
                        List.of(
                                earned,
                                Message.verbatim(Objects.toString(mark.verdict(), "")),
                                said,
                                mark.override() == null
                                        ? Message.NONE
                                        : mark.override().reason()))
                .at(mark.part().id());
    }

    /** Returns what the adjustments come to. */
    public Points adjustment() {
        return Points.sum(adjustments.stream().map(Adjustment::change));
    }
}
