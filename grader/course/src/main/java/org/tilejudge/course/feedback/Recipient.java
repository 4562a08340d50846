package org.tilejudge.course.feedback;

import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Stream;
import org.tilejudge.course.Person;
import org.tilejudge.course.grading.GradedWork;
import org.tilejudge.course.intake.Arrival;
import org.tilejudge.course.intake.Attempt;
import org.tilejudge.course.marking.Grade;
import org.tilejudge.course.marking.LineComment;
import org.tilejudge.course.sheet.Names;

/**
 * What decides where a student's page may go.
 *
 * @param arrival that of the attempt that counts
 * @param senders the ids of those whom that attempt's names stand for
 */
record Recipient(Grade grade, List<LineComment> comments, Arrival arrival, Set<String> senders) {

    static final String ATTACHMENT = "canvas-file:";

    static Recipient of(GradedWork work) {
        Attempt attempt = work.attempt();
        return new Recipient(
                work.feedback().grade(),
                work.feedback().comments(),
                attempt == null ? new Arrival.Unknown() : attempt.arrival(),
                attempt == null ? Set.of() : attempt.senders());
    }

    Person student() {
        return grade.student();
    }

    boolean isSettled() {
        return grade.points() != null;
    }

    boolean isInAGroup() {
        return !student().group().isEmpty();
    }

    boolean cameThroughASystem() {
        return arrival instanceof Arrival.InMoodle || arrival instanceof Arrival.InCanvas;
    }

    /** Returns the course systems' numbers that their work came under, each behind its kind. */
    List<String> numbersOfWork() {
        if (arrival instanceof Arrival.InCanvas canvas && canvas.fileNumber() > 0) {
            return List.of(Person.CANVAS + canvas.sender().id(), ATTACHMENT + canvas.fileNumber());
        }
        return arrival instanceof Arrival.InMoodle moodle && !moodle.number().isEmpty()
                ? List.of(Person.MOODLE + moodle.number())
                : List.of();
    }

    /** Returns those numbers, and the ones that sheets know them by. */
    Stream<String> numbers() {
        return Stream.concat(numbersOfWork().stream(), student().aliases().stream())
                .distinct();
    }

    /** Tells whether a name in the download is that of their group. */
    boolean hasGroupNamed(String name) {
        String group = student().group();
        return isInAGroup()
                && (name.equals(group)
                        || (!Names.key(name).isEmpty() && Names.key(name).equals(Names.key(group))));
    }

    /** Tells whether the work came under their own number, given the name that it came under. */
    boolean handedItIn(String name) {
        return student().aliases().stream().anyMatch(numbersOfWork()::contains)
                || senders.equals(Set.of(student().id()))
                || (senders.contains(student().id())
                        && Names.spells(name, student().name()));
    }

    /** Tells whether two pages would say the same, but for whose they are. */
    boolean hasSameFeedbackAs(Recipient other) {
        return Objects.equals(grade.points(), other.grade.points())
                && grade.message().equals(other.grade.message())
                && grade.marks().equals(other.grade.marks())
                && grade.adjustments().equals(other.grade.adjustments())
                && Objects.equals(grade.receipt(), other.grade.receipt())
                && comments.equals(other.comments);
    }
}
