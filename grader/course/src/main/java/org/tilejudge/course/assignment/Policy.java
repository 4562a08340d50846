package org.tilejudge.course.assignment;

import java.util.List;
import java.util.Locale;
import org.tilejudge.course.Points;
import org.tilejudge.judge.Job;
import org.tilejudge.judge.Submission;
import org.tilejudge.support.InputErrors;

/** The rules that hold for all parts. */
public record Policy(Structure structure, Job.Tables tables, Deadline deadline, Attempts attempts, Hints hints) {
    /** What breaking the template's rules does. */
    public sealed interface Structure {
        /** Reads {@code required}, {@code advisory} or {@code costs 10}. */
        static Structure parse(String text) {
            String word = text.strip().toLowerCase(Locale.ROOT);
            if (word.startsWith("costs ")) {
                return new Costs(Points.parse(word.substring("costs ".length())));
            }
            return switch (word) {
                case "required" -> new Required();
                case "advisory" -> new Advisory();
                default -> throw InputErrors.unknown("choice", text, List.of("required", "advisory", "costs N"));
            };
        }

        /** Tells whether a finding in this submission fails every part that is judged. */
        default boolean fails(Submission submission) {
            return this instanceof Required
                    || (this instanceof OfTheTemplate && submission.origin() == Submission.Origin.TEMPLATE);
        }

        /** A finding is TV. */
        record Required() implements Structure {}

        /** Findings are shown. */
        record Advisory() implements Structure {}

        /** Any number of findings costs this much, once. */
        record Costs(Points points) implements Structure {}

        /** Required of projects that {@code init} wrote, and advisory elsewhere. */
        record OfTheTemplate() implements Structure {}
    }

    /** Which of several attempts counts. */
    public enum Attempts {
        LAST,
        /** The one with the most points after its late penalty. */
        BEST
    }

    /** Whether a part that fails is probed for its smallest failing board and the likely cause. */
    public enum Hints {
        ON,
        OFF
    }
}
