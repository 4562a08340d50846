package org.tilejudge.course.grading;

import static java.util.stream.Collectors.groupingBy;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.tilejudge.course.Person;
import org.tilejudge.course.intake.ClassList;
import org.tilejudge.course.sheet.Lateness;
import org.tilejudge.course.sheet.SystemRecord;
import org.tilejudge.exercise.Points;
import org.tilejudge.message.Message;

/** Decides who certainly handed in nothing. Only they get 0, and any other student without an attempt is pending. */
public final class Absences {
    private final Timing timing;
    private final Set<String> handedInBefore;
    private final String submittedStatus;

    private Absences(ClassList classList, Timing timing, Set<String> handedInBefore) {
        this.timing = timing;
        this.handedInBefore = handedInBefore;
        // Whatever the site's language, this is what it says of those who have files.
        this.submittedStatus = classList.entries().stream()
                .filter(entry -> !entry.attempts().isEmpty())
                .flatMap(entry -> timing.recordsOf(entry.student()).stream())
                .map(SystemRecord::status)
                .filter(status -> !status.isEmpty())
                .collect(groupingBy(Function.identity(), TreeMap::new, Collectors.counting()))
                .entrySet()
                .stream()
                .max(Map.Entry.comparingByValue())
                .map(Map.Entry::getKey)
                .orElse("");
    }

    /**
     * Returns why each of the others is pending.
     *
     * @param handedInBefore the ids of those who had an attempt in an earlier run
     */
    public static Map<Person, Message> doubts(ClassList classList, Timing timing, Set<String> handedInBefore) {
        Absences absences = new Absences(classList, timing, handedInBefore);
        Map<Person, Message> doubts = new HashMap<>();
        for (ClassList.Entry entry : classList.entries()) {
            if (entry.attempts().isEmpty()) {
                Stream.concat(absences.inSheets(entry.student()), Stream.of(entry.doubt()))
                        .filter(doubt -> !doubt.isEmpty())
                        .findFirst()
                        .ifPresent(doubt -> doubts.put(entry.student(), doubt));
            }
        }
        return doubts;
    }

    private Stream<Message> inSheets(Person student) {
        List<Message> doubts = new ArrayList<>();
        for (SystemRecord record : timing.recordsOf(student)) {
            doubts.add(inCell(record));
            doubts.add(record.activity());
            if (!submittedStatus.isEmpty() && record.status().equals(submittedStatus)) {
                doubts.add(Message.of("course.absent.submitted", record.file(), record.status()));
            }
        }
        Lateness own = timing.own(student);
        if (own.extension() > 0 || own.days() != null) {
            doubts.add(Message.of("course.absent.in-late-sheet"));
        }
        if (handedInBefore.contains(student.id())) {
            doubts.add(Message.of("course.absent.handed-in-before"));
        }
        return doubts.stream();
    }

    /** A 0 that is there already, as after an earlier upload, is no reason for doubt. */
    private static Message inCell(SystemRecord record) {
        if (record.isExcused()) {
            return Message.of("course.absent.excused", record.file());
        }
        return record.cell().isEmpty() || record.points().equals(Optional.of(Points.ZERO))
                ? Message.NONE
                : Message.of("course.absent.has-grade", record.file(), record.cell());
    }
}
