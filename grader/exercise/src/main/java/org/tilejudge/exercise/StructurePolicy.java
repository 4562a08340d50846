package org.tilejudge.exercise;

import java.util.List;
import java.util.Locale;
import java.util.Optional;
import org.tilejudge.judge.Finding;
import org.tilejudge.judge.Submission;
import org.tilejudge.message.Message;
import org.tilejudge.support.InputErrors;

/** What breaking the template's rules does. A contest's stored judgements hash these records' names, so they stay. */
public sealed interface StructurePolicy {

    /** Reads {@code required}, {@code advisory} or {@code costs 10}. */
    static StructurePolicy parse(String text) {
        String word = text.strip().toLowerCase(Locale.ROOT);
        if (word.startsWith("costs ")) {
            return new Costs(Points.parse(word.substring("costs ".length())));
        }
        return switch (word) {
            case "required" -> new Required();
            case "advisory" -> new Advisory();
            default ->
                throw InputErrors.unknown(
                        Message.of("support.kind.choice"), text, List.of("required", "advisory", "costs N"));
        };
    }

    /** Writes what {@link #parse} reads. */
    default String word() {
        if (this instanceof Costs costs) {
            return "costs " + costs.points;
        }
        return this instanceof Advisory ? "advisory" : "required";
    }

    /** Tells whether a finding in this submission fails every part that is judged. */
    default boolean fails(Submission submission) {
        return this instanceof Required
                || (this instanceof OfTheTemplate && submission.origin() == Submission.Origin.TEMPLATE);
    }

    /** Returns the points that these findings take off, if they take any. */
    default Optional<Points> cost(List<Finding> findings) {
        return this instanceof Costs costs && !findings.isEmpty() ? Optional.of(costs.points) : Optional.empty();
    }

    /** A finding is TV. */
    record Required() implements StructurePolicy {}

    /** Findings are shown. */
    record Advisory() implements StructurePolicy {}

    /** Any number of findings costs this much, once. */
    record Costs(Points points) implements StructurePolicy {}

    /** Required of projects that {@code init} wrote, and advisory elsewhere. */
    record OfTheTemplate() implements StructurePolicy {}
}
