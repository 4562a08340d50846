package org.tilejudge.course.intake;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.joining;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import org.tilejudge.course.Notice;
import org.tilejudge.course.Person;
import org.tilejudge.course.sheet.Enrolment;
import org.tilejudge.course.sheet.GroupIndex;
import org.tilejudge.course.sheet.Names;
import org.tilejudge.course.sheet.PersonIndex;
import org.tilejudge.message.InputException;
import org.tilejudge.message.Message;

/** Credits each attempt to its students. Whoever can't be found in the roster is graded under the file's own name. */
final class ClassListBuilder {
    private final Enrolment enrolment;
    private final List<NamedAttempt> handedIn;
    private final FileOwners owners;
    private final List<Notice> notices;
    private final List<Attempt> strays = new ArrayList<>();
    private final GroupIndex groups;
    private final Set<String> takenIds;
    private final UnclearFiles unclear = new UnclearFiles();
    private final Map<String, Person> people = new LinkedHashMap<>();
    private final Map<String, List<Attempt>> attempts = new HashMap<>();
    private final Map<String, List<Person>> strangers = new HashMap<>();

    ClassListBuilder(Enrolment enrolment, List<NamedAttempt> handedIn, FileOwners owners, List<Notice> notices) {
        this.owners = owners;
        this.enrolment = enrolment;
        this.handedIn = handedIn.stream()
                .sorted(Comparator.comparing(named -> named.attempt().label()))
                .toList();
        this.notices = new ArrayList<>(notices);
        this.groups = new GroupIndex(enrolment.all());
        this.takenIds = enrolment.takenIds();
        enrolment.all().forEach(student -> people.put(student.id(), student));
    }

    /** Takes the files whose names say nothing. */
    ClassList build(List<Attempt> nameless) {
        SenderMatcher matcher = new SenderMatcher(enrolment.all(), groups, handedIn);
        // Without a roster, those whom files were matched to are known only by their other files.
        Map<Boolean, List<NamedAttempt>> byOwner = handedIn.stream()
                .collect(Collectors.partitioningBy(
                        named -> owners.of(named.attempt()).isPresent()));
        nameless.stream().filter(file -> owners.of(file).isEmpty()).forEach(this::stray);
        requireNonNull(byOwner.get(false)).forEach(named -> credit(named, matcher.match(named)));
        PersonIndex<Person> known = new PersonIndex<>(List.copyOf(people.values()), Function.identity());
        nameless.stream()
                .filter(file -> owners.of(file).isPresent() && !giveToOwner(file, known))
                .forEach(this::stray);
        for (NamedAttempt named : requireNonNull(byOwner.get(true))) {
            if (!giveToOwner(named.attempt(), known)) {
                credit(named, matcher.match(named));
            }
        }
        if (!enrolment.listed().isEmpty()
                && enrolment.listed().stream().noneMatch(student -> attempts.containsKey(student.id()))) {
            throw new InputException(Message.of(
                    "course.match.no-file",
                    handedIn.get(0).attempt().label(),
                    enrolment.listed().get(0)));
        }
        for (Person other : enrolment.others()) {
            if (attempts.containsKey(other.id())) {
                notice(Notice.Kind.UNMATCHED, other, Message.of("course.intake.only-in-gradebook"));
                unclear.unmatched(attempts.get(other.id()).get(0).label());
            } else {
                people.remove(other.id());
            }
        }
        return new ClassList(
                people.values().stream()
                        .map(student -> attempts.containsKey(student.id())
                                ? new ClassList.Entry(
                                        student, Attempt.inOrder(attempts.get(student.id())), Message.NONE)
                                : new ClassList.Entry(student, List.of(), unclear.doubtAbout(student)))
                        .toList(),
                List.copyOf(strays),
                notices.stream().distinct().toList());
    }

    private void stray(Attempt file) {
        notice(Notice.Kind.STRAY, null, Message.of("course.intake.stray", file.label()));
        unclear.unmatched(file.label());
        strays.add(file);
    }

    /** Returns whether that settles it, which it doesn't if they have left the class. */
    private boolean giveToOwner(Attempt attempt, PersonIndex<Person> known) {
        Person owner = owners.of(attempt).orElseThrow().student();
        if (owner != null && known.find(owner) instanceof PersonIndex.Match.One<Person> one) {
            give(new NamedAttempt(one.found(), attempt), List.of(one.found()));
            return true;
        }
        return owner == null;
    }

    private void credit(NamedAttempt named, SenderMatcher.Senders senders) {
        if (senders instanceof SenderMatcher.Senders.One one) {
            people.compute(
                    one.student().id(), (id, known) -> requireNonNull(known).alsoKnownAs(named.sender()));
            if (!one.doubt().isEmpty()) {
                strays.add(named.attempt());
                notice(
                        Notice.Kind.UNMATCHED,
                        one.student(),
                        Message.of("course.intake.doubtful", named.attempt().label(), one.doubt()));
            }
            give(named, List.of(one.student()));
        } else if (senders instanceof SenderMatcher.Senders.Group group) {
            give(named, group.members());
        } else if (senders instanceof SenderMatcher.Senders.Several several) {
            giveToSeveral(named, several.students());
        } else if (senders instanceof SenderMatcher.Senders.Unknown unknown) {
            giveToStrangers(named, unknown.reason());
        }
    }

    private void give(NamedAttempt named, List<Person> senders) {
        Attempt attempt = named.attempt().from(senders);
        senders.stream()
                .flatMap(sender -> groups.around(sender).stream())
                .map(Person::id)
                .distinct()
                .forEach(id ->
                        attempts.computeIfAbsent(id, first -> new ArrayList<>()).add(attempt));
        unclear.matched(named, senders);
    }

    /** They become a group, named by their ids, unless the roster has one for them. */
    private void giveToSeveral(NamedAttempt named, List<Person> senders) {
        String ids = senders.stream().map(Person::id).sorted().collect(joining("+"));
        senders.forEach(sender -> people.computeIfPresent(
                sender.id(), (id, known) -> known.group().isEmpty() ? known.in(ids) : known));
        notice(
                Notice.Kind.GROUP,
                null,
                Message.of("course.intake.shared", named.attempt().label(), ids));
        give(named, senders);
    }

    private void giveToStrangers(NamedAttempt named, Message reason) {
        String label = named.attempt().label();
        if (named.attempt().arrival() instanceof Arrival.InCanvas
                && Names.isTestStudent(named.sender().name())) {
            notice(Notice.Kind.STRAY, null, Message.of("course.intake.test-student", label));
            return;
        }
        boolean hasRoster = !enrolment.listed().isEmpty();
        List<String> numbers = named.studentNumbers();
        if (!hasRoster && numbers.size() > 1 && named.attempt().arrival() instanceof Arrival.Unknown) {
            giveToSeveral(
                    named,
                    numbers.stream()
                            .map(number -> stranger(Person.of(number, "")))
                            .toList());
            return;
        }
        // With a roster, a course system's number would lead to the row of somebody else.
        Person stranger = stranger(
                hasRoster ? Person.of(named.sender().id(), named.sender().name()) : named.sender());
        if (hasRoster || !stranger.id().equals(named.sender().id())) {
            strays.add(named.attempt());
            Message why =
                    hasRoster ? Message.of("course.intake.in-roster", reason) : Message.of("course.intake.same-id");
            notice(Notice.Kind.UNMATCHED, stranger, Message.of("course.intake.not-in-roster", label, why));
        }
        unclear.unmatched(label);
        give(named, List.of(stranger));
    }

    /** Under one id, another name is somebody else. */
    private Person stranger(Person sender) {
        List<Person> sameId = strangers.computeIfAbsent(sender.id(), first -> new ArrayList<>());
        for (Person known : sameId) {
            if (known.aliases().equals(sender.aliases())
                    && (known.name().equals(sender.name())
                            || known.name().isEmpty()
                            || sender.name().isEmpty())) {
                return known;
            }
        }
        Person newcomer = sender.apartFrom(takenIds);
        sameId.add(newcomer);
        people.put(newcomer.id(), newcomer);
        return newcomer;
    }

    private void notice(Notice.Kind kind, @Nullable Person student, Message message) {
        notices.add(new Notice(kind, student, message));
    }
}
