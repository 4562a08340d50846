package org.tilejudge.course.store;

import static java.util.Objects.requireNonNull;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.tilejudge.course.Notice;
import org.tilejudge.course.Person;
import org.tilejudge.course.assignment.Assignment;
import org.tilejudge.course.decision.StoredStudent;
import org.tilejudge.course.decision.StudentLookup;
import org.tilejudge.course.marking.GradeOverride;
import org.tilejudge.course.sheet.ByStudent;
import org.tilejudge.exercise.Points;
import org.tilejudge.message.InputException;
import org.tilejudge.message.Message;

/** The instructor's overrides, as {@code overrides.json} keeps them. */
public record Overrides(int schema, List<Entry> overrides) {
    private static final String FILE = "overrides.json";
    private static final int SCHEMA = 2;

    /** One override, and whom it is for. */
    public record Entry(
            String id,
            String name,
            List<String> aliases,
            @Nullable String part,
            Points points,
            String reason,
            List<String> submissions,
            @Nullable Points replaced) {
        /** Refuses a file in which something has been made {@code null}. */
        public Entry {
            Stream.of(id, name, aliases, points, reason, submissions).forEach(Objects::requireNonNull);
            if (points.hundredths() < 0) {
                throw new InputException(Message.of("exercise.points.form", points));
            }
        }

        private Person student() {
            return new StoredStudent(id, name, aliases).person();
        }
    }

    /** Reads the folder's, which may be none. */
    public static Overrides read(ReportFolder out) {
        return new Overrides(
                SCHEMA,
                StoredJson.read(out.file(FILE), Overrides.class, List.of(Overrides::addReplaced))
                        .map(Overrides::overrides)
                        .orElse(List.of()));
    }

    /** Version 1 didn't keep what an override replaced. */
    private static void addReplaced(JsonNode file) {
        file.path("overrides")
                .valueStream()
                .filter(JsonNode::isObject)
                .forEach(entry -> ((ObjectNode) entry).putNull("replaced"));
    }

    /** Replaces the folder's with these. */
    public void write(ReportFolder out) {
        StoredJson.write(out, out.file(FILE), this);
    }

    /** Returns these with one more. */
    public Overrides with(Person student, GradeOverride override) {
        Entry entry = new Entry(
                student.id(),
                student.name(),
                student.aliases().stream().sorted().toList(),
                override.part(),
                override.points(),
                override.reason(),
                override.submissions(),
                override.replaced());
        return new Overrides(
                schema, Stream.concat(overrides.stream(), Stream.of(entry)).toList());
    }

    /** Returns these without a student's override of a part, or on the total if that is {@code null}. */
    public Overrides without(Person student, @Nullable String part, List<Person> students) {
        StudentLookup index = new StudentLookup(students);
        return new Overrides(
                schema,
                overrides.stream()
                        .filter(entry -> !Objects.equals(entry.part, part)
                                || !index.find(entry.student()).equals(Optional.of(student)))
                        .toList());
    }

    /**
     * Gives each to its student. One that fits no more is kept, and gets a notice.
     */
    public ByStudent<List<GradeOverride>> of(List<Person> students, Assignment assignment) {
        StudentLookup index = new StudentLookup(students);
        Map<Person, List<GradeOverride>> byStudent = new HashMap<>();
        List<Notice> notices = new ArrayList<>();
        for (Entry entry : overrides) {
            Optional<Person> owner = index.find(entry.student());
            boolean hasPart = entry.part == null
                    || assignment.parts().stream().anyMatch(part -> part.id().equals(entry.part));
            if (owner.isPresent() && hasPart) {
                byStudent
                        .computeIfAbsent(owner.get(), first -> new ArrayList<>())
                        .add(new GradeOverride(
                                entry.part, entry.points, entry.reason, entry.submissions, entry.replaced));
            } else {
                notices.add(new Notice(
                        Notice.Kind.OVERRIDE,
                        null,
                        hasPart
                                ? Message.of("course.override.no-student", entry.student(), FILE)
                                : Message.of(
                                        "course.override.no-part", entry.student(), FILE, requireNonNull(entry.part))));
            }
        }
        return new ByStudent<>(byStudent, notices);
    }
}
