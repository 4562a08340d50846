package org.tilejudge.course.feedback;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.regex.Pattern;
import org.tilejudge.course.Person;
import org.tilejudge.course.feedback.Delivery.Addressee;
import org.tilejudge.course.feedback.Delivery.Packing;
import org.tilejudge.course.intake.Arrival;
import org.tilejudge.course.sheet.Names;
import org.tilejudge.message.Message;
import org.tilejudge.support.Texts;

/**
 * Names each student's file as their course system's importer reads names. Both importers split a name at its
 * underscores, so no name of a person has one, and neither can take a file that is meant for the other.
 */
final class Deliveries {
    private static final Pattern UNSAFE = Pattern.compile("[^\\p{L}\\p{M}\\p{N} ]+");
    private static final int MOST_NAME_CHARS = 40;

    private final Map<String, List<Recipient>> byNumber = new HashMap<>();
    private final Map<String, List<Recipient>> byGroup = new TreeMap<>(String.CASE_INSENSITIVE_ORDER);
    private final Set<String> takenNames = new HashSet<>();
    private final Scope scope;
    private final boolean moodleGoesByParticipant;
    private final boolean isForASystem;

    /** How much of a class has been graded. */
    enum Scope {
        WHOLE_CLASS,
        SOME_STUDENTS
    }

    Deliveries(List<Recipient> all, Scope scope) {
        this.scope = scope;
        for (Recipient each : all) {
            each.numbers()
                    .forEach(number -> byNumber.computeIfAbsent(number, first -> new ArrayList<>())
                            .add(each));
            if (each.isInAGroup()) {
                byGroup.computeIfAbsent(each.student().group(), first -> new ArrayList<>())
                        .add(each);
            }
        }
        // A number in the download that is no participant's may be that of a group that no sheet has named.
        moodleGoesByParticipant = byGroup.isEmpty()
                && all.stream()
                        .filter(each -> each.arrival() instanceof Arrival.InMoodle)
                        .allMatch(each -> each.numbersOfWork().stream()
                                .anyMatch(each.student().aliases()::contains));
        isForASystem = all.stream()
                .anyMatch(each -> each.cameThroughASystem()
                        || (moodleGoesByParticipant && !participantNumbers(each).isEmpty()));
    }

    Delivery to(Recipient recipient) {
        if (!recipient.isSettled()) {
            return new Delivery.Refused(Message.of("course.feedback.pending"));
        }
        if (!isForASystem) {
            return byId(recipient.student());
        }
        if (recipient.numbersOfWork().stream().anyMatch(number -> isAlsoAnOutsiders(number, recipient))) {
            return new Delivery.Refused(Message.of("course.feedback.shared-number"));
        }
        if (recipient.arrival() instanceof Arrival.InCanvas canvas && canvas.fileNumber() > 0) {
            return inCanvas(recipient, canvas);
        }
        if (recipient.arrival() instanceof Arrival.InMoodle moodle
                && !moodle.number().isEmpty()) {
            return inMoodle(recipient, moodle);
        }
        List<String> numbers = participantNumbers(recipient);
        return moodleGoesByParticipant && numbers.size() == 1 && !isAlsoAnOutsiders(numbers.get(0), recipient)
                ? moodleFile(
                        recipient.student().name(), numbers.get(0).substring(Person.MOODLE.length()), Addressee.STUDENT)
                : new Delivery.Refused(Message.of("course.feedback.no-address"));
    }

    /** Under team submissions the number is the group's, and every member gets the file. */
    private Delivery inMoodle(Recipient recipient, Arrival.InMoodle moodle) {
        if (recipient.hasGroupNamed(moodle.name())) {
            return toGroup(recipient, moodleFile(moodle.name(), moodle.number(), Addressee.GROUP));
        }
        return recipient.handedItIn(moodle.name())
                ? moodleFile(moodle.name(), moodle.number(), Addressee.STUDENT)
                : new Delivery.Refused(Message.of("course.feedback.team-mates"));
    }

    /** In a group assignment every member gets the file, and the names don't always tell whether it is one. */
    private Delivery inCanvas(Recipient recipient, Arrival.InCanvas canvas) {
        String name = canvas.sender().name();
        if (recipient.isInAGroup()) {
            return recipient.hasGroupNamed(name) || recipient.handedItIn(name)
                    ? toGroup(recipient, canvasFile(canvas, Addressee.GROUP))
                    : new Delivery.Refused(Message.of("course.feedback.team-mates"));
        }
        String own = recipient.student().name();
        return Names.key(own).isEmpty() || Names.spells(name, own)
                ? canvasFile(canvas, Addressee.STUDENT)
                : new Delivery.Refused(Message.of("course.feedback.other-name"));
    }

    private Delivery toGroup(Recipient recipient, Delivery file) {
        List<Recipient> members = byGroup.getOrDefault(recipient.student().group(), List.of());
        if (scope == Scope.SOME_STUDENTS || !members.stream().allMatch(Recipient::isSettled)) {
            return new Delivery.Refused(Message.of("course.feedback.group-pending"));
        }
        return members.stream().allMatch(recipient::hasSameFeedbackAs)
                ? file
                : new Delivery.Refused(Message.of("course.feedback.group-differs"));
    }

    /**
     * Some versions of Moodle write a group's number and read a participant's. In Canvas, those who have the same
     * attachment are a group, whether or not a sheet says so.
     */
    private boolean isAlsoAnOutsiders(String number, Recipient recipient) {
        Person student = recipient.student();
        return byNumber.getOrDefault(number, List.of()).stream()
                .map(Recipient::student)
                .anyMatch(other -> !other.equals(student) && !other.isInGroupWith(student));
    }

    private Delivery byId(Person student) {
        String name = student.name().equals(student.id()) ? "" : safe(student.name());
        String stem = student.fileName().replace('_', '-') + (name.isEmpty() ? "" : "-" + name);
        String free = stem;
        for (int copy = 2; !takenNames.add(free.toLowerCase(Locale.ROOT)); copy++) {
            free = stem + " (" + copy + ")";
        }
        return new Delivery.Named(free + ".html", Addressee.STUDENT, Packing.PAGE);
    }

    private static List<String> participantNumbers(Recipient recipient) {
        return recipient.student().aliases().stream()
                .filter(alias -> alias.startsWith(Person.MOODLE))
                .toList();
    }

    private static Delivery moodleFile(String name, String number, Addressee addressee) {
        return new Delivery.Named(
                word(name) + "_" + number + "_assignsubmission_file_feedback.html", addressee, Packing.PAGE);
    }

    /** Canvas shows the file under the name of the attachment, so only a zip's is one that it can be opened by. */
    private static Delivery canvasFile(Arrival.InCanvas canvas, Addressee addressee) {
        Person sender = canvas.sender();
        String user = sender.id().startsWith("anon_") ? sender.id() : word(sender.name()) + "_" + sender.id();
        return canvas.zipNumber() > 0
                ? new Delivery.Named(user + "_" + canvas.zipNumber() + "_feedback.zip", addressee, Packing.ZIP)
                : new Delivery.Named(
                        user + "_" + canvas.fileNumber() + "_feedback.html", addressee, Packing.PAGE_TO_RENAME);
    }

    /** Returns a name that Canvas takes neither for a number nor for the start of an anonymous one. */
    private static String word(String name) {
        String safe = safe(name);
        return safe.matches("\\d*|anon|LATE") ? "student" + safe : safe;
    }

    private static String safe(String name) {
        return UNSAFE.matcher(Texts.clip(name, MOST_NAME_CHARS))
                .replaceAll("-")
                .replaceAll(" *-[- ]*", "-")
                .replaceAll("^[- ]+|[- ]+$", "");
    }
}
