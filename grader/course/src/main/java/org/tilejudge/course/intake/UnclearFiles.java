package org.tilejudge.course.intake;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.tilejudge.course.Person;
import org.tilejudge.course.sheet.Names;
import org.tilejudge.message.Message;

/** What in a download could be the work of a student who seems to have handed in nothing. */
final class UnclearFiles {
    /** A shorter id or name may stand in another's by chance. */
    private static final Pattern TELLING = Pattern.compile(".{6,}|\\p{IsHan}{2,}");

    private final List<String> unmatched = new ArrayList<>();
    private final List<String> ofUnknownGroups = new ArrayList<>();
    private final List<String> ofKnownGroups = new ArrayList<>();
    /** By a file's name, what is left of that without the ids and names of those who got it. */
    private final Map<String, String> remainders = new LinkedHashMap<>();

    void unmatched(String label) {
        unmatched.add(label);
    }

    void matched(NamedAttempt named, List<Person> students) {
        String label = named.attempt().label();
        Person first = students.get(0);
        if (!first.group().isEmpty()) {
            if (students.size() > 1 || mayBeAGroups(named, first)) {
                ofKnownGroups.add(label);
            }
        } else if (named.studentNumbers().size() > students.size()
                || (students.size() == 1 && mayBeAGroups(named, first))) {
            ofUnknownGroups.add(label);
        }
        String left = Names.key(String.join(" ", named.ownNames()));
        for (Person student : students) {
            left = left.replace(Names.key(student.id()), "").replace(Names.key(student.name()), "");
        }
        remainders.put(label, left);
    }

    /** Returns why it isn't certain that this student handed in nothing, or nothing if it is. */
    Message doubtAbout(Person student) {
        if (!unmatched.isEmpty()) {
            return Message.of("course.absent.unmatched", unmatched.get(0));
        }
        List<String> own = Stream.of(student.id(), student.name())
                .map(Names::key)
                .filter(TELLING.asMatchPredicate())
                .toList();
        return Stream.of(
                        ofUnknownGroups.stream(),
                        // A roster may have left them out of a group that it knows.
                        ofKnownGroups.stream().filter(any -> student.group().isEmpty()),
                        remainders.entrySet().stream()
                                .filter(file -> own.stream().anyMatch(file.getValue()::contains))
                                .map(Map.Entry::getKey))
                .flatMap(labels -> labels)
                .findFirst()
                .map(label -> Message.of("course.absent.group", label))
                .orElse(Message.NONE);
    }

    /** Canvas names a group's files for the group, and numbers them for one member. */
    private static boolean mayBeAGroups(NamedAttempt named, Person student) {
        String name = named.sender().name();
        boolean isAnothers = !name.isEmpty() && !Names.spells(name, student.name());
        if (isAnothers && !student.name().isEmpty() && named.attempt().arrival() instanceof Arrival.InCanvas) {
            return true;
        }
        return (isAnothers && Names.suggestsAGroup(name))
                || named.ownNames().stream().anyMatch(Names::suggestsAGroup);
    }
}
