package org.tilejudge.course.intake;

import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Function;
import org.tilejudge.course.Person;
import org.tilejudge.course.sheet.GroupIndex;
import org.tilejudge.course.sheet.Names;
import org.tilejudge.course.sheet.PersonIndex;
import org.tilejudge.message.Message;

/** Finds the students of a roster whom an attempt's names stand for: one, several, or a group. */
final class SenderMatcher {
    /** In fewer names than this, a word that all have may be a student's all the same. */
    private static final int NAMES_THAT_SHOW_A_PREFIX = 3;

    private final PersonIndex<Person> students;
    private final GroupIndex groups;
    private final Set<Person> inEveryName;
    private final MistypedNumbers mistyped;

    /** Whom an attempt is from. */
    sealed interface Senders {
        /** One student, with why a person should check that, or empty. */
        record One(Person student, Message doubt) implements Senders {}

        /** It bears the name of a group with these members. */
        record Group(List<Person> members) implements Senders {}

        /** It bears the ids or names of all these. */
        record Several(List<Person> students) implements Senders {}

        /** It can't be told. */
        record Unknown(Message reason) implements Senders {}
    }

    SenderMatcher(List<Person> roster, GroupIndex groups, List<NamedAttempt> all) {
        this.students = new PersonIndex<>(roster, Function.identity());
        this.groups = groups;
        // The assignment's own name, as in hw-li, may be somebody's login.
        List<String> labels =
                all.stream().map(named -> named.attempt().label()).distinct().toList();
        this.mistyped = new MistypedNumbers(roster, labels);
        this.inEveryName =
                new HashSet<>(labels.size() < NAMES_THAT_SHOW_A_PREFIX ? Set.of() : students.allIn(labels.get(0)));
        labels.stream()
                .takeWhile(any -> !inEveryName.isEmpty())
                .forEach(label -> inEveryName.retainAll(students.allIn(label)));
    }

    Senders match(NamedAttempt named) {
        Person sender = named.sender();
        PersonIndex.Match<Person> match = students.find(sender);
        List<Person> members = groups.named(sender.name().isEmpty() ? sender.id() : sender.name());
        if (match instanceof PersonIndex.Match.One<Person> one) {
            return members.isEmpty() || isCalled(one.found(), sender) || named.isBlind()
                    ? student(named, one)
                    : group(named, members, one);
        }
        if (!members.isEmpty() && !named.isBlind()) {
            return new Senders.Group(members);
        }
        boolean ownName = named.attempt().arrival() instanceof Arrival.Unknown;
        List<Person> several = ownName ? mentionedIn(named.attempt().label()) : List.of();
        if (several.size() > 1) {
            return new Senders.Several(several);
        }
        List<Person> within = ownName ? groups.within(sender.id()) : List.of();
        return within.isEmpty()
                ? new Senders.Unknown(((PersonIndex.Match.None<Person>) match).reason())
                : new Senders.Group(within);
    }

    /** In Moodle a group's number is its own, and says nothing of the participant who has the same. */
    private static Senders group(NamedAttempt named, List<Person> members, PersonIndex.Match.One<Person> numbered) {
        boolean isOutsider = named.attempt().arrival() instanceof Arrival.InCanvas
                && numbered.doubt().isEmpty()
                && !members.contains(numbered.found());
        return isOutsider
                ? new Senders.Unknown(Message.of(
                        "course.match.other-group",
                        numbered.found(),
                        members.get(0).group()))
                : new Senders.Group(members);
    }

    private Senders student(NamedAttempt named, PersonIndex.Match.One<Person> match) {
        Person found = match.found();
        if (named.attempt().arrival() instanceof Arrival.InMoodle
                && !mayBeParticipant(named.sender().name(), found)) {
            return new Senders.Unknown(Message.of("course.match.group-number", found));
        }
        for (String name : named.ownNames()) {
            List<Person> mentioned = mentionedIn(name);
            if (mentioned.size() > 1 && (mentioned.contains(found) || inEveryName.contains(found))) {
                return new Senders.Several(mentioned);
            }
            if (mentioned.size() == 1 && inEveryName.contains(found)) {
                return new Senders.One(mentioned.get(0), Message.NONE);
            }
        }
        return mistyped.objection(named, found)
                .<Senders>map(Senders.Unknown::new)
                .orElse(new Senders.One(found, match.doubt()));
    }

    private boolean mayBeParticipant(String name, Person participant) {
        if (name.isEmpty() || Names.spells(name, participant.name())) {
            return true;
        }
        return !Names.suggestsAGroup(name)
                && (participant.name().isEmpty() ? groups.isEmpty() : Names.shareAWord(name, participant.name()));
    }

    private List<Person> mentionedIn(String name) {
        return students.allIn(name).stream()
                .filter(student -> !inEveryName.contains(student))
                .toList();
    }

    private static boolean isCalled(Person student, Person sender) {
        return sender.name().isEmpty()
                ? student.id().equalsIgnoreCase(sender.id())
                : Names.key(student.name()).equals(Names.key(sender.name()));
    }
}
