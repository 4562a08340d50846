package org.tilejudge.course.sheet;

import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import org.tilejudge.course.Notice;
import org.tilejudge.course.Person;
import org.tilejudge.message.Message;

/**
 * Some entries, each given to the student that it is about.
 *
 * @param notices of the entries that were given to nobody
 */
public record ByStudent<T>(Map<Person, T> byStudent, List<Notice> notices) {
    /** Gives rows to students. Two rows about one student are refused. */
    public static ByStudent<Sheet.Row> of(Sheet sheet, Collection<Person> students) {
        PersonIndex<Person> index = new PersonIndex<>(students, Function.identity());
        Map<Person, Sheet.Row> rows = new HashMap<>();
        List<Notice> notices = new ArrayList<>();
        for (Roster.Entry entry : Roster.of(sheet)) {
            PersonIndex.Match<Person> match = index.find(entry.person());
            if (match instanceof PersonIndex.Match.One<Person> one) {
                Sheet.Row first = rows.putIfAbsent(one.found(), entry.row());
                if (first != null) {
                    throw entry.row().fault(Message.of("course.sheet.student-twice", one.found(), first.line()));
                }
            } else if (match instanceof PersonIndex.Match.None<Person> none) {
                notices.add(new Notice(
                        Notice.Kind.UNMATCHED,
                        null,
                        Message.of("course.sheet.unused-row", entry.row().place(), entry.person(), none.reason())));
            }
        }
        return new ByStudent<>(rows, notices);
    }

    /** Returns a join of nothing. */
    public static <T> ByStudent<T> empty() {
        return new ByStudent<>(Map.of(), List.of());
    }

    /** Converts every entry now, so that a bad one is refused before any judging. */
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
