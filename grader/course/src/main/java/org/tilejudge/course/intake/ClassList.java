package org.tilejudge.course.intake;

import static java.util.stream.Collectors.toSet;

import java.util.Collection;
import java.util.Collections;
import java.util.List;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Stream;
import org.tilejudge.course.Notice;
import org.tilejudge.course.Person;
import org.tilejudge.course.sheet.GroupIndex;
import org.tilejudge.course.sheet.PersonIndex;
import org.tilejudge.message.InputException;
import org.tilejudge.message.Message;
import org.tilejudge.support.InputErrors;

/**
 * Everybody in the class, in the roster's order and then by name, with what they handed in.
 *
 * @param strays what was credited to nobody, to somebody who isn't in the roster, or with a doubt
 */
public record ClassList(List<Entry> entries, List<Attempt> strays, List<Notice> notices) {

    /**
     * One student.
     *
     * @param attempts their own and their group's, the last one last; none if nothing of theirs was found
     * @param doubt if there is no attempt, why a file of the download may be theirs all the same; else empty
     */
    public record Entry(Person student, List<Attempt> attempts, Message doubt) {

        /** Returns the last attempt, of which there must be one. */
        public Attempt last() {
            return attempts.get(attempts.size() - 1);
        }

        /** Tells whether both are in one group, or have handed anything in together. */
        public boolean worksWith(Entry other) {
            return student.isInGroupWith(other.student) || !Collections.disjoint(attempts, other.attempts);
        }
    }

    /** Returns the students. */
    public List<Person> students() {
        return entries.stream().map(Entry::student).toList();
    }

    /** Returns a student's entry, and refuses somebody who isn't in this class. */
    public Entry entryOf(Person student) {
        return entries.stream()
                .filter(entry -> entry.student.equals(student))
                .findFirst()
                .orElseThrow(() -> new InputException(Message.of("course.run.stranger", student)));
    }

    /** Returns the student that an id or a name stands for, or the members of the group with that name. */
    public List<Person> named(String typed) {
        GroupIndex groups = new GroupIndex(students());
        List<Person> members = groups.named(typed);
        // One id may stand within another.
        List<Person> exactly = students().stream()
                .filter(student -> student.id().equals(typed))
                .toList();
        if (!exactly.isEmpty()) {
            return exactly;
        }
        if (new PersonIndex<>(students(), Function.identity()).find(Person.of(typed, ""))
                        instanceof PersonIndex.Match.One<Person> one
                && (members.isEmpty() || one.found().id().equalsIgnoreCase(typed))) {
            return List.of(one.found());
        }
        if (members.isEmpty()) {
            throw InputErrors.unknown(
                    Message.of("course.kind.student"),
                    typed,
                    Stream.of(
                                    students().stream().map(Person::id),
                                    students().stream().map(Person::name),
                                    groups.names().stream())
                            .flatMap(known -> known)
                            .filter(known -> !known.isEmpty())
                            .distinct()
                            .toList());
        }
        return members;
    }

    /** Returns these students with all who work with any of them. */
    public Set<Person> withTeamMates(Collection<Person> students) {
        List<Entry> own = students.stream().map(this::entryOf).toList();
        return entries.stream()
                .filter(entry -> own.contains(entry) || own.stream().anyMatch(entry::worksWith))
                .map(Entry::student)
                .collect(toSet());
    }
}
