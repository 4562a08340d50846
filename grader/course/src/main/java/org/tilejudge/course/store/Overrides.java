package org.tilejudge.course.store;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.tilejudge.course.Notice;
import org.tilejudge.course.Person;
import org.tilejudge.course.assignment.Assignment;
import org.tilejudge.course.marking.GradeOverride;
import org.tilejudge.course.sheet.ByStudent;
import org.tilejudge.course.sheet.PersonIndex;
import org.tilejudge.exercise.Points;

/** The instructor's rulings, as {@code overrides.json} keeps them. */
public record Overrides(int schema, List<Entry> overrides) {
    private static final String FILE = "overrides.json";

    /** One ruling, and whom it is for. */
    public record Entry(
            String id,
            String name,
            List<String> aliases,
            @Nullable String part,
            Points points,
            String reason,
            List<String> submissions) {
        /** Refuses a file in which something has been made {@code null}. */
        public Entry {
            Stream.of(id, name, aliases, points, reason, submissions).forEach(Objects::requireNonNull);
        }

        Person student() {
            return new Person(id, name, Set.copyOf(aliases));
        }
    }

    /** Reads the folder's, which may be none. */
    public static Overrides read(ReportFolder out) {
        return StoredJson.read(out.file(FILE), Overrides.class).orElse(new Overrides(1, List.of()));
    }

    /** Replaces the folder's with these. */
    public void write(ReportFolder out) {
        StoredJson.write(out, out.file(FILE), this);
    }

    /** Returns these with one more. */
    public Overrides with(Person student, GradeOverride ruling) {
        Entry entry = new Entry(
                student.id(),
                student.name(),
                student.aliases().stream().sorted().toList(),
                ruling.part(),
                ruling.points(),
                ruling.reason(),
                ruling.submissions());
        return new Overrides(
                schema, Stream.concat(overrides.stream(), Stream.of(entry)).toList());
    }

    /** Returns these without a student's ruling on a part, or on the total if that is {@code null}. */
    public Overrides without(Person student, @Nullable String part, List<Person> students) {
        PersonIndex<Person> directory = new PersonIndex<>(students, Function.identity());
        return new Overrides(
                schema,
                overrides.stream()
                        .filter(entry -> !Objects.equals(entry.part, part)
                                || !owner(entry, directory).equals(Optional.of(student)))
                        .toList());
    }

    /**
     * Gives each to its student, whose id may have changed with a new roster. One that fits no more is kept and told
     * of.
     */
    public ByStudent<List<GradeOverride>> of(List<Person> students, Assignment assignment) {
        PersonIndex<Person> directory = new PersonIndex<>(students, Function.identity());
        Map<Person, List<GradeOverride>> rulings = new HashMap<>();
        List<Notice> notices = new ArrayList<>();
        for (Entry entry : overrides) {
            Optional<Person> owner = owner(entry, directory);
            boolean hasPart = entry.part == null
                    || assignment.parts().stream().anyMatch(part -> part.id().equals(entry.part));
            if (owner.isPresent() && hasPart) {
                rulings.computeIfAbsent(owner.get(), first -> new ArrayList<>())
                        .add(new GradeOverride(entry.part, entry.points, entry.reason, entry.submissions));
            } else {
                notices.add(new Notice(
                        Notice.Kind.OVERRIDE,
                        null,
                        "the override for " + entry.student() + " in " + FILE + " was not used: there is no such "
                                + (hasPart ? "student" : "part as " + entry.part)));
            }
        }
        return new ByStudent<>(rulings, notices);
    }

    private static Optional<Person> owner(Entry entry, PersonIndex<Person> directory) {
        return directory.find(entry.student()) instanceof PersonIndex.Match.One<Person> one
                ? Optional.of(one.found())
                : Optional.empty();
    }
}
