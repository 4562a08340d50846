package org.tilejudge.course.intake;

import java.util.List;
import java.util.Optional;
import org.tilejudge.course.Person;
import org.tilejudge.course.sheet.Names;
import org.tilejudge.message.Message;

/** Finds files that have one student's number and, in whatever spelling, somebody else's name. */
final class MistypedNumbers {
    private final List<Person> roster;
    private final List<String> labels;

    /** Takes the names of all attempts. */
    MistypedNumbers(List<Person> roster, List<String> labels) {
        this.roster = roster;
        this.labels = labels;
    }

    /** Returns why an attempt may not be from the student whose number it has, if it may not. */
    Optional<Message> objection(NamedAttempt named, Person numbered) {
        String label = named.attempt().label();
        if (!(named.attempt().arrival() instanceof Arrival.Unknown)
                || named.studentNumbers().isEmpty()
                || numbered.name().isEmpty()
                || hasNameOf(label, numbered)) {
            return Optional.empty();
        }
        return roster.stream()
                .filter(other -> Names.mentions(label, other.name()) && !isInEveryName(other))
                .findFirst()
                .map(other -> Message.of("course.match.id-or-name", numbered, other))
                .or(() -> labels.stream()
                        .filter(other -> !named.sender().name().isEmpty()
                                && other.contains(named.sender().id())
                                && hasNameOf(other, numbered))
                        .findFirst()
                        .map(other -> Message.of("course.match.number-taken", numbered, other)));
    }

    /** The assignment's own name may have a word of a student's. */
    private boolean isInEveryName(Person student) {
        return labels.size() > 1 && labels.stream().allMatch(label -> Names.mentions(label, student.name()));
    }

    private static boolean hasNameOf(String label, Person student) {
        return Names.spells(label, student.name()) || Names.mentions(label, student.name());
    }
}
