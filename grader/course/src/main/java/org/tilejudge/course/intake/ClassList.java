package org.tilejudge.course.intake;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.groupingBy;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.tilejudge.course.Notice;
import org.tilejudge.course.Person;
import org.tilejudge.course.sheet.PersonIndex;
import org.tilejudge.message.Message;
import org.tilejudge.support.InputErrors;

/** Everybody in the class, in the roster's order and then by name, with what they handed in. */
public record ClassList(List<Entry> entries, List<Notice> notices) {
    /**
     * One student.
     *
     * @param attempts the last one last; none if they handed in nothing
     */
    public record Entry(Person student, List<Attempt> attempts) {}

    static ClassList of(List<NamedAttempt> handedIn, List<Person> roster, List<Notice> earlier) {
        List<Notice> notices = new ArrayList<>(earlier);
        PersonIndex<Person> index = new PersonIndex<>(roster, Function.identity());
        Map<String, Entry> byId = new LinkedHashMap<>();
        roster.forEach(student -> byId.put(student.id(), new Entry(student, List.of())));
        // Ids become the names of files, in which letter case may not count.
        Set<String> taken = new TreeSet<>(String.CASE_INSENSITIVE_ORDER);
        taken.addAll(byId.keySet());
        Map<Person, List<Attempt>> bySender = handedIn.stream()
                .sorted(Comparator.comparing(named -> named.attempt().label()))
                .collect(groupingBy(
                        NamedAttempt::sender,
                        LinkedHashMap::new,
                        Collectors.mapping(NamedAttempt::attempt, Collectors.toList())));
        bySender.forEach((sender, attempts) -> {
            String label = attempts.get(0).label();
            PersonIndex.Match<Person> match = index.find(sender);
            if (match instanceof PersonIndex.Match.One<Person> one) {
                Entry known = requireNonNull(byId.get(one.found().id()));
                Entry entry = entry(
                        known.student.alsoKnownAs(sender), Stream.concat(known.attempts.stream(), attempts.stream()));
                byId.put(one.found().id(), entry);
                if (!one.doubt().isEmpty()) {
                    notices.add(new Notice(
                            Notice.Kind.UNMATCHED,
                            entry.student,
                            Message.of("course.intake.doubtful", label, one.doubt())));
                }
            } else if (match instanceof PersonIndex.Match.None<Person> none) {
                Person stranger = apart(sender, taken);
                byId.put(stranger.id(), entry(stranger, attempts.stream()));
                if (!roster.isEmpty() || !stranger.equals(sender)) {
                    Message reason = roster.isEmpty()
                            ? Message.of("course.intake.same-id")
                            : Message.of("course.intake.in-roster", none.reason());
                    notices.add(new Notice(
                            Notice.Kind.UNMATCHED, stranger, Message.of("course.intake.not-in-roster", label, reason)));
                }
            }
        });
        return new ClassList(List.copyOf(byId.values()), notices);
    }

    /** Returns the students. */
    public List<Person> students() {
        return entries.stream().map(Entry::student).toList();
    }

    /** Returns the student that an id or a name stands for. */
    public Person student(String typed) {
        if (new PersonIndex<>(students(), Function.identity()).find(Person.of(typed, ""))
                instanceof PersonIndex.Match.One<Person> one) {
            return one.found();
        }
        throw InputErrors.unknown(
                Message.of("course.kind.student"),
                typed,
                students().stream().map(Person::id).toList());
    }

    private static Entry entry(Person student, Stream<Attempt> attempts) {
        return new Entry(student, attempts.sorted(Attempt.ORDER).toList());
    }

    /** Whoever was not matched must not take the id of somebody else. */
    private static Person apart(Person sender, Set<String> taken) {
        String id = sender.id();
        for (int copy = 2; !taken.add(id); copy++) {
            id = sender.id() + "~" + copy;
        }
        return new Person(id, sender.name(), sender.aliases());
    }
}
