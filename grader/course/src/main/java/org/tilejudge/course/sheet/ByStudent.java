package org.tilejudge.course.sheet;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import org.tilejudge.course.Notice;
import org.tilejudge.course.Person;

/**
 * Some entries, each given to the student that it is about.
 *
 * @param notices of the entries that were given to nobody
 */
public record ByStudent<T>(Map<Person, T> byStudent, List<Notice> notices) {
    /** Returns no entries. */
    public static <T> ByStudent<T> empty() {
        return new ByStudent<>(Map.of(), List.of());
    }

    /** Converts every entry. */
    public <R> ByStudent<R> map(Function<T, R> converter) {
        Map<Person, R> converted = new HashMap<>();
        byStudent.forEach((student, entry) -> converted.put(student, converter.apply(entry)));
        return new ByStudent<>(converted, notices);
    }

    /** Returns a student's entry. */
    public Optional<T> of(Person student) {
        return Optional.ofNullable(byStudent.get(student));
    }
}
