package org.tilejudge.course.decision;

import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Stream;
import org.tilejudge.course.Person;

/** A student in a stored file, with all that tells who that is. */
public record StoredStudent(String id, String name, List<String> aliases) {
    /** Refuses a file in which something has been made {@code null}. */
    public StoredStudent {
        Stream.of(id, name, aliases).forEach(Objects::requireNonNull);
    }

    /** Describes a student of today's class. */
    public static StoredStudent of(Person student) {
        return new StoredStudent(
                student.id(),
                student.name(),
                student.aliases().stream().sorted().toList());
    }

    /** Returns them as they were known then. */
    public Person person() {
        return new Person(id, name, Set.copyOf(aliases));
    }
}
