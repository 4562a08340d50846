package org.tilejudge.course.grading;

import static java.util.stream.Collectors.toSet;

import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.tilejudge.course.Notice;
import org.tilejudge.course.Person;
import org.tilejudge.course.assignment.Assignment;
import org.tilejudge.course.decision.Decision;
import org.tilejudge.course.decision.DecisionOwners;
import org.tilejudge.course.decision.Decisions;
import org.tilejudge.course.decision.DeskMarks;
import org.tilejudge.course.decision.LoggedDecision;
import org.tilejudge.course.decision.StoredAttempt;
import org.tilejudge.course.intake.Attempt;
import org.tilejudge.course.intake.ClassList;
import org.tilejudge.course.marking.GradeOverride;
import org.tilejudge.course.marking.InstructorInput;
import org.tilejudge.course.marking.LineComment;
import org.tilejudge.course.marking.OwnRuns;
import org.tilejudge.course.sheet.ByStudent;
import org.tilejudge.course.sheet.ManualMark;
import org.tilejudge.exercise.Part;
import org.tilejudge.message.Message;

/**
 * A class, with its assignment, manual marks, lateness and overrides.
 *
 * @param doubts for each student without an attempt who can't be given 0, why not
 * @param setup what is to be said of how it was read
 * @param marks those of the sheets
 */
public record Course(
        Assignment assignment,
        ClassList classList,
        SubmissionReader reader,
        Timing timing,
        Map<Person, Message> doubts,
        List<Notice> setup,
        ByStudent<Map<Part, ManualMark>> marks,
        ByStudent<List<GradeOverride>> overrides,
        ByStudent<OwnRuns> runs,
        Decisions decisions) {

    /** Returns this course with what the report folder has now. */
    public Course with(
            ByStudent<List<GradeOverride>> newOverrides, ByStudent<OwnRuns> newRuns, Decisions newDecisions) {
        return new Course(
                assignment, classList, reader, timing, doubts, setup, marks, newOverrides, newRuns, newDecisions);
    }

    /** Returns this course with some of its students. */
    public Course only(List<Person> students) {
        ClassList some = new ClassList(students.stream().map(classList::entryOf).toList(), List.of(), List.of());
        return new Course(assignment, some, reader, timing, doubts, setup, marks, overrides, runs, decisions);
    }

    /** Returns the marks and rubrics of the desk. */
    public DeskMarks deskMarks() {
        return new DeskMarks(assignment, decisions);
    }

    /** Returns the hashes of those of a student's attempts that can be read. */
    public List<String> digests(Person student) {
        return classList.entryOf(student).attempts().stream()
                .flatMap(attempt -> reader.digest(student, attempt).stream())
                .toList();
    }

    /** Returns what a log comes to for this class. */
    public Decisions decisionsIn(List<LoggedDecision> log) {
        return new Decisions(log, new DecisionOwners(classList.entries(), reader::checksum));
    }

    /** Describes an attempt for a stored file. */
    public StoredAttempt stored(Attempt attempt) {
        return new StoredAttempt(attempt.label(), reader.checksum(attempt));
    }

    /** Describes all that a student has handed in. */
    public List<StoredAttempt> workOf(Person student) {
        return classList.entryOf(student).attempts().stream().map(this::stored).toList();
    }

    /** Tells whether a decision was made when a student had handed in something else, as far as that is known. */
    public boolean isOutdated(LoggedDecision logged, Person student) {
        return !logged.at().isEmpty() && !checksums(logged.work()).equals(checksums(workOf(student)));
    }

    /** Returns what the sheets give a student. */
    public Map<Part, ManualMark> sheetMarks(Person student) {
        return marks.of(student).orElse(Map.of());
    }

    /** Returns the comments on a student's code, by file and line. */
    public List<LineComment> commentsOn(Person student) {
        return decisions
                .of(student, Decision.CodeComment.class)
                .map(Decision.CodeComment::comment)
                .filter(comment -> !comment.text().isEmpty())
                .sorted(Comparator.comparing(LineComment::file).thenComparing(LineComment::line))
                .toList();
    }

    /** Returns the attempt that was chosen to count, if it is still there. */
    public Optional<Attempt> chosenAttempt(ClassList.Entry entry) {
        return decisions
                .of(entry.student(), Decision.AttemptChoice.class)
                .flatMap(choice -> entry.attempts().stream()
                        .filter(attempt -> stored(attempt).equals(choice.attempt())))
                .findFirst();
    }

    InstructorInput input(Person student) {
        return new InstructorInput(
                student,
                deskMarks().over(sheetMarks(student), student),
                commentsOn(student),
                overrides.of(student).orElse(List.of()),
                runs.of(student)
                        .orElse(OwnRuns.NONE)
                        .with(decisions
                                .of(student, Decision.ClassChoice.class)
                                .filter(choice -> !choice.className().isEmpty())
                                .collect(Collectors.toMap(
                                        Decision.ClassChoice::part, Decision.ClassChoice::className))));
    }

    Stream<Notice> notices() {
        Stream<Notice> warnings =
                assignment.warnings().stream().map(warning -> new Notice(Notice.Kind.SETUP, null, warning));
        return Stream.of(
                        warnings,
                        Stream.of(setup, classList.notices(), marks.notices(), overrides.notices(), runs.notices())
                                .flatMap(List::stream),
                        deskMarks().notices())
                .flatMap(notices -> notices);
    }

    /** Returns what is to be said of the decisions on one student. */
    Stream<Notice> noticesOn(Person student) {
        Stream<Notice> changed = decisions.inForce(student).stream()
                .flatMap(logged -> changeSince(logged.decision()).filter(any -> isOutdated(logged, student)).stream())
                .map(message -> new Notice(Notice.Kind.CHANGED, student, message));
        return Stream.concat(changed, deskMarks().noticesOn(sheetMarks(student), student).stream());
    }

    private static Set<String> checksums(List<StoredAttempt> work) {
        return work.stream().map(StoredAttempt::checksum).collect(toSet());
    }

    private static Optional<Message> changeSince(Decision decision) {
        if (decision instanceof Decision.PartMark mark && !mark.equals(Decision.PartMark.blank(mark.part()))) {
            return Optional.of(Message.of("decision.changed-after-mark", mark.part()));
        }
        return decision instanceof Decision.AttemptChoice choice && choice.attempt() != null
                ? Optional.of(Message.of(
                        "decision.changed-after-choice", choice.attempt().file()))
                : Optional.empty();
    }
}
