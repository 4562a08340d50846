package org.tilejudge.course.sheet;

import java.util.ArrayList;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import org.tilejudge.course.Notice;
import org.tilejudge.course.Person;
import org.tilejudge.message.Message;

/**
 * A sheet's rows, each given to the student or the group that it is about.
 *
 * @param shared for each member of a group, the group's row
 * @param notices of the rows that were given to nobody
 */
record StudentRows(Map<Person, Sheet.Row> own, Map<Person, Sheet.Row> shared, List<Notice> notices) {

    /** Two rows about one student, or about one group, are refused. */
    static StudentRows of(Sheet sheet, Collection<Person> students) {
        PersonIndex<Person> index = new PersonIndex<>(students, Function.identity());
        GroupIndex groups = new GroupIndex(students);
        StudentRows rows = new StudentRows(new LinkedHashMap<>(), new LinkedHashMap<>(), new ArrayList<>());
        for (Roster.Entry entry : Roster.withGroups(sheet)) {
            Person sought = entry.person();
            String label = sought.id().isEmpty() ? sought.group() : sought.id();
            PersonIndex.Match<Person> match = index.find(sought);
            List<Person> members = groups.named(label);
            if (match instanceof PersonIndex.Match.One<Person> one
                    && (members.isEmpty() || one.found().id().equalsIgnoreCase(label))) {
                give(entry.row(), one.found(), rows.own);
            } else if (!members.isEmpty()) {
                members.forEach(member -> give(entry.row(), member, rows.shared));
            } else if (match instanceof PersonIndex.Match.None<Person> none) {
                rows.notices.add(new Notice(
                        Notice.Kind.UNMATCHED,
                        null,
                        Message.of(
                                "course.sheet.unused-row",
                                entry.row().place(),
                                sought.id().isEmpty() ? label : sought,
                                none.reason())));
            }
        }
        return rows;
    }

    private static void give(Sheet.Row row, Person student, Map<Person, Sheet.Row> rows) {
        Sheet.Row first = rows.putIfAbsent(student, row);
        if (first != null) {
            throw row.fault(Message.of("course.sheet.student-twice", student, first.line()));
        }
    }
}
