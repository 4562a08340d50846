package org.tilejudge.course.decision;

import static java.util.Objects.requireNonNullElse;
import static java.util.stream.Collectors.joining;

import com.fasterxml.jackson.annotation.JsonSubTypes;
import com.fasterxml.jackson.annotation.JsonTypeInfo;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import org.apache.commons.io.FilenameUtils;
import org.jspecify.annotations.Nullable;
import org.tilejudge.course.marking.LineComment;
import org.tilejudge.exercise.Points;
import org.tilejudge.message.Message;

/** One thing that a person has decided. It takes the place of an earlier decision on its topic. */
@JsonTypeInfo(use = JsonTypeInfo.Id.NAME, property = "kind")
@JsonSubTypes({
    @JsonSubTypes.Type(value = Decision.PartMark.class, name = "mark"),
    @JsonSubTypes.Type(value = Decision.CodeComment.class, name = "line-comment"),
    @JsonSubTypes.Type(value = Decision.RubricEdit.class, name = "rubric-item"),
    @JsonSubTypes.Type(value = Decision.FileMatch.class, name = "file-match"),
    @JsonSubTypes.Type(value = Decision.AttemptChoice.class, name = "attempt"),
    @JsonSubTypes.Type(value = Decision.ClassChoice.class, name = "class"),
    @JsonSubTypes.Type(value = Decision.SettledPair.class, name = "settled-pair"),
    @JsonSubTypes.Type(value = Decision.OverrideEdit.class, name = "override"),
    @JsonSubTypes.Type(value = Decision.RunEdit.class, name = "run"),
    @JsonSubTypes.Type(value = Decision.Undo.class, name = "undo")
})
public sealed interface Decision {
    /** Returns what it is about, among the decisions on one student or on the class. */
    String topic();

    /** Says in a line what was decided. */
    Message summary();

    /** Tells whether it only records a change to another file, and so can't be undone here. */
    default boolean onlyRecords() {
        return this instanceof OverrideEdit || this instanceof RunEdit || this instanceof Undo;
    }

    /**
     * The mark of a manual part. With no tick and no points, the part is not marked.
     *
     * @param ticks the ids of rubric items
     * @param points those beside the items', or {@code null}
     */
    record PartMark(
            String part, List<String> ticks, @Nullable Points points, String comment) implements Decision {
        /** Returns the mark that a part has before anybody has given one. */
        public static PartMark blank(String part) {
            return new PartMark(part, List.of(), null, "");
        }

        @Override
        public String topic() {
            return "mark " + part;
        }

        @Override
        public Message summary() {
            Stream<String> given = Stream.concat(
                    ticks.stream().map(tick -> "✓ " + tick),
                    Stream.ofNullable(points).map(Points::toString));
            Message marked = Message.join(
                    Message.Separator.ITEMS, given.map(Message::verbatim).toList());
            return (marked.isEmpty() ? Message.of("decision.no-mark") : marked)
                    .and(Message.verbatim(comment))
                    .at(part);
        }
    }

    /** A comment on a line. One without text deletes the comment. */
    record CodeComment(StoredAttempt attempt, LineComment comment) implements Decision {
        @Override
        public String topic() {
            return "line " + comment.line() + " " + comment.file();
        }

        @Override
        public Message summary() {
            return (comment.text().isEmpty() ? Message.of("decision.deleted") : Message.verbatim(comment.text()))
                    .at(FilenameUtils.getName(comment.file()) + ":" + comment.line());
        }
    }

    /**
     * A rubric item that is added, changed or removed.
     *
     * @param points {@code null} to remove it
     * @param replaced the points that the assignment had for it then, if it had the item
     */
    record RubricEdit(
            String part,
            String item,
            String text,
            @Nullable Points points,
            @Nullable Points replaced) implements Decision {

        @Override
        public String topic() {
            return "rubric " + part + " " + item;
        }

        @Override
        public Message summary() {
            return points == null
                    ? Message.of("decision.item-removed", part, text)
                    : Message.of("decision.item", part, text, points);
        }
    }

    /**
     * Whose a file of a download is. Its checksum tells it from a later file of the same name.
     *
     * @param student {@code null} if it is nobody's
     */
    record FileMatch(StoredAttempt attempt, @Nullable StoredStudent student) implements Decision {
        @Override
        public String topic() {
            return "file " + attempt.checksum() + " " + attempt.file();
        }

        @Override
        public Message summary() {
            return student == null
                    ? Message.of("decision.nobodys", attempt.file())
                    : Message.of("decision.match", attempt.file(), student.person());
        }
    }

    /** The attempt that counts. With {@code null}, the assignment's rule chooses again. */
    record AttemptChoice(@Nullable StoredAttempt attempt) implements Decision {

        @Override
        public String topic() {
            return "attempt";
        }

        @Override
        public Message summary() {
            return attempt == null
                    ? Message.of("decision.usual-attempt")
                    : Message.of("decision.attempt", attempt.file());
        }
    }

    /** The class that a part runs. With an empty name, it is the assignment's, or is found. */
    record ClassChoice(String part, String className) implements Decision {
        @Override
        public String topic() {
            return "class " + part;
        }

        @Override
        public Message summary() {
            return className.isEmpty()
                    ? Message.of("decision.usual-class", part)
                    : Message.of("decision.class", part, className);
        }
    }

    /**
     * A similar pair that has been looked into.
     *
     * @param works a checksum of who they are and what they handed in, so that new work is listed again
     */
    record SettledPair(List<StoredStudent> pair, String works, String note) implements Decision {
        @Override
        public String topic() {
            return "pair " + works;
        }

        @Override
        public Message summary() {
            return Message.of(
                            "decision.pair",
                            pair.stream().map(one -> one.person().toString()).collect(joining(", ")))
                    .and(Message.verbatim(note));
        }
    }

    /**
     * Records a change to the overrides.
     *
     * @param part {@code null} for the total
     * @param points {@code null} if the override was withdrawn
     */
    record OverrideEdit(@Nullable String part, @Nullable Points points, String reason) implements Decision {
        @Override
        public String topic() {
            return "override " + Objects.toString(part, "");
        }

        @Override
        public Message summary() {
            Object target = requireNonNullElse(part, Message.of("course.override.total"));
            return points == null
                    ? Message.of("decision.withdrawn", target)
                    : Message.of("decision.override", target, points, reason);
        }
    }

    /** Records a change to a student's run description. Without text, it is to be found again. */
    record RunEdit(String part, String text) implements Decision {
        @Override
        public String topic() {
            return "run " + part;
        }

        @Override
        public Message summary() {
            return text.isBlank() ? Message.of("decision.usual-run", part) : Message.of("decision.run", part);
        }
    }

    /** Takes back the decision with this number. */
    record Undo(int number) implements Decision {
        @Override
        public String topic() {
            return "undo";
        }

        @Override
        public Message summary() {
            return Message.of("decision.undo", number);
        }
    }
}
