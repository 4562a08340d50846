package org.tilejudge.course.marking;

import java.util.List;
import org.jspecify.annotations.Nullable;
import org.tilejudge.course.sheet.ManualMark;
import org.tilejudge.exercise.Part;
import org.tilejudge.exercise.Points;
import org.tilejudge.judge.RunDescription;
import org.tilejudge.judge.Verdict;
import org.tilejudge.message.Message;

/**
 * What one part earned. Of hidden tests it holds only names, verdicts, shares and what the instructor discloses.
 *
 * @param points {@code null} while they are pending
 * @param verdict {@code null} if nothing was judged
 * @param message what the judge or the marker said, whether or not it is overridden
 * @param entry the class that ran, or {@code null}
 * @param run the description that it was called by, or {@code null}
 * @param manual what a person gave, which for a judged part is nothing
 */
public record Mark(
        Part part,
        @Nullable Points points,
        @Nullable Verdict verdict,
        Message message,
        List<Test> tests,
        @Nullable String entry,
        @Nullable RunDescription run,
        @Nullable AppliedOverride override,
        ManualMark manual) {

    /**
     * One of the tests that count, and its share from 0 to 1.
     *
     * @param disclosed what the student is told of it besides, which is mostly nothing
     */
    public record Test(String name, Verdict verdict, double share, Message disclosed) {}

    /** Takes a mark for which no class ran, and that isn't overridden. */
    public Mark(Part part, @Nullable Points points, @Nullable Verdict verdict, Message message, List<Test> tests) {
        this(part, points, verdict, message, tests, null, null, null, ManualMark.NONE);
    }

    static Mark unjudged(Part part, @Nullable Points points, Message message) {
        return new Mark(part, points, null, message, List.of());
    }

    static Mark byHand(Part part, @Nullable Points points, Message message, ManualMark given) {
        return new Mark(part, points, null, message, List.of(), null, null, null, given);
    }

    /** Returns the message, and below it the reason for any override. */
    public Message explanation() {
        return override == null ? message : Message.join(Message.Separator.LINES, List.of(message, override.reason()));
    }

    Mark zero(Verdict other, Message reason) {
        return new Mark(part, Points.ZERO, other, reason, tests, entry, run, override, manual);
    }

    Mark ranAs(String className, @Nullable RunDescription description) {
        return new Mark(part, points, verdict, message, tests, className, description, override, manual);
    }

    Mark overridden(GradeOverride set) {
        return new Mark(
                part, set.points(), verdict, message, tests, entry, run, new AppliedOverride(set, points), manual);
    }
}
