package org.tilejudge.course.grading;

import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.tilejudge.course.Notice;
import org.tilejudge.course.Person;
import org.tilejudge.course.assignment.Assignment;
import org.tilejudge.course.intake.ClassList;
import org.tilejudge.course.marking.GradeOverride;
import org.tilejudge.course.marking.InstructorInput;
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
        ByStudent<OwnRuns> runs) {

    /** Returns this course with other manual marks and overrides. */
    public Course with(ByStudent<Map<Part, ManualMark>> otherMarks, ByStudent<List<GradeOverride>> otherOverrides) {
        return new Course(assignment, classList, reader, timing, doubts, setup, otherMarks, otherOverrides, runs);
    }

    /** Returns this course with some of its students. */
    public Course only(List<Person> students) {
        ClassList some = new ClassList(students.stream().map(classList::entryOf).toList(), List.of());
        return new Course(assignment, some, reader, timing, doubts, setup, marks, overrides, runs);
    }

    /** Returns the hashes of those of a student's attempts that can be read. */
    public List<String> digests(Person student) {
        return classList.entryOf(student).attempts().stream()
                .flatMap(attempt -> reader.digest(student, attempt).stream())
                .toList();
    }

    InstructorInput input(Person student) {
        return new InstructorInput(
                student,
                marks.of(student).orElse(Map.of()),
                List.of(),
                overrides.of(student).orElse(List.of()),
                runs.of(student).orElse(OwnRuns.NONE));
    }

    Stream<Notice> notices() {
        Stream<Notice> warnings =
                assignment.warnings().stream().map(warning -> new Notice(Notice.Kind.SETUP, null, warning));
        return Stream.concat(
                warnings,
                Stream.of(setup, classList.notices(), marks.notices(), overrides.notices(), runs.notices())
                        .flatMap(List::stream));
    }
}
