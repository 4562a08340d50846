package org.tilejudge.course.sheet;

import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.tilejudge.course.Person;
import org.tilejudge.message.InputException;
import org.tilejudge.message.Message;

/**
 * Who should be in the class, from the roster and the course systems' sheets together.
 *
 * @param others those whom only a further sheet has; they are in the class only if they hand something in
 */
public record Enrolment(List<Person> listed, List<Person> others) {
    /** There is no roster. */
    public static final Enrolment NONE = new Enrolment(List.of(), List.of());

    /** Returns everybody, those who are listed first. */
    public List<Person> all() {
        return Stream.concat(listed.stream(), others.stream()).toList();
    }

    /** Adds a sheet's people. The first sheet lists the class, and a later one adds its ids and groups to theirs. */
    public Enrolment with(List<Roster.Entry> rows) {
        List<Person> people = rows.stream().map(Roster.Entry::person).toList();
        if (listed.isEmpty()) {
            return new Enrolment(people, List.of());
        }
        Map<Person, Person> records = recordsOfKnown(people);
        if (records.isEmpty() && !rows.isEmpty()) {
            throw new InputException(
                    Message.of("course.match.no-row", rows.get(0).row().file(), people.get(0), listed.get(0)));
        }
        UnaryOperator<Person> merged = known -> known.alsoKnownAs(records.getOrDefault(known, known));
        Set<String> taken = takenIds();
        Set<Person> used = Set.copyOf(records.values());
        return new Enrolment(
                listed.stream().map(merged).toList(),
                Stream.concat(
                                others.stream().map(merged),
                                people.stream()
                                        .filter(row -> !used.contains(row))
                                        .map(row -> row.apartFrom(taken)))
                        .toList());
    }

    /** Returns everybody's ids. They become the names of files, so letter case doesn't count. */
    public Set<String> takenIds() {
        Set<String> taken = new TreeSet<>(String.CASE_INSENSITIVE_ORDER);
        all().forEach(person -> taken.add(person.id()));
        return taken;
    }

    /** Of namesakes that fit one student, only one who also has their id can be told to be them. */
    private Map<Person, Person> recordsOfKnown(List<Person> people) {
        PersonIndex<Person> index = new PersonIndex<>(all(), Function.identity());
        Map<Person, List<Person>> claims = new HashMap<>();
        for (Person row : people) {
            if (index.find(row) instanceof PersonIndex.Match.One<Person> one
                    && (one.doubt().isEmpty()
                            || row.name().isEmpty()
                            || one.found().name().isEmpty())) {
                claims.computeIfAbsent(one.found(), first -> new ArrayList<>()).add(row);
            }
        }
        Map<Person, Person> records = new HashMap<>();
        claims.forEach((known, rows) -> {
            List<Person> sure = rows.stream()
                    .filter(row -> rows.size() == 1 || !Collections.disjoint(row.aliases(), known.aliases()))
                    .toList();
            if (sure.size() == 1) {
                records.put(known, sure.get(0));
            }
        });
        return records;
    }
}
