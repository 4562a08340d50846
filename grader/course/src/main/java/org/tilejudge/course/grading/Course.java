package org.tilejudge.course.grading;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.tilejudge.course.Notice;
import org.tilejudge.course.Person;
import org.tilejudge.course.assignment.Assignment;
import org.tilejudge.course.intake.Attempt;
import org.tilejudge.course.intake.ClassList;
import org.tilejudge.course.marking.GradeOverride;
import org.tilejudge.course.marking.InstructorInput;
import org.tilejudge.course.sheet.ByStudent;
import org.tilejudge.course.sheet.Lateness;
import org.tilejudge.course.sheet.ManualMark;
import org.tilejudge.exercise.Part;
import org.tilejudge.message.InputException;

/** A class, with its assignment, manual marks, lateness and overrides. */
public record Course(
        Assignment assignment,
        ClassList classList,
        SubmissionReader reader,
        ByStudent<Map<Part, ManualMark>> marks,
        ByStudent<Lateness> lateness,
        ByStudent<List<GradeOverride>> overrides) {
    /** Returns this course with other manual marks and overrides. */
    public Course with(ByStudent<Map<Part, ManualMark>> otherMarks, ByStudent<List<GradeOverride>> otherOverrides) {
        return new Course(assignment, classList, reader, otherMarks, lateness, otherOverrides);
    }

    /** Returns this course with one student. */
    public Course only(Person student) {
        List<ClassList.Entry> own = classList.entries().stream()
                .filter(entry -> entry.student().equals(student))
                .toList();
        return new Course(assignment, new ClassList(own, List.of()), reader, marks, lateness, overrides);
    }

    /** Returns the hashes of those of a student's attempts that can be read. */
    public List<String> digests(Person student) {
        return only(student).classList.entries().get(0).attempts().stream()
                .flatMap(attempt -> digest(student, attempt).stream())
                .toList();
    }

    InstructorInput input(Person student) {
        return new InstructorInput(
                student,
                marks.of(student).orElse(Map.of()),
                overrides.of(student).orElse(List.of()));
    }

    Stream<Notice> notices() {
        Stream<Notice> warnings =
                assignment.warnings().stream().map(warning -> new Notice(Notice.Kind.SETUP, null, warning));
        return Stream.concat(
                warnings,
                Stream.of(classList.notices(), marks.notices(), lateness.notices(), overrides.notices())
                        .flatMap(List::stream));
    }

    private Optional<String> digest(Person student, Attempt attempt) {
        try {
            return Optional.of(reader.read(student, attempt).digest());
        } catch (InputException unreadable) {
            return Optional.empty();
        }
    }
}
