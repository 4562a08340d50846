package org.tilejudge.course.student;

import static java.util.stream.Collectors.joining;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.tilejudge.course.Notice;
import org.tilejudge.course.Person;
import org.tilejudge.course.assignment.Assignment;
import org.tilejudge.course.marking.Feedback;
import org.tilejudge.course.marking.InstructorInput;
import org.tilejudge.course.marking.Mark;
import org.tilejudge.course.marking.Marker;
import org.tilejudge.judge.Judge;
import org.tilejudge.judge.Submission;
import org.tilejudge.judge.TestResult;
import org.tilejudge.judge.Verdict;
import org.tilejudge.judge.submission.Submissions;
import org.tilejudge.message.InputException;
import org.tilejudge.message.Language;
import org.tilejudge.message.Message;
import org.tilejudge.support.NewFiles;
import org.tilejudge.support.Texts;

/**
 * Grades an assignment's own solution, which must earn all points, and the project that students start from, which must
 * earn none.
 */
public record AssignmentCheck(Assignment assignment, Feedback solution, Feedback starter) {
    /** Grades both, and refuses an assignment that has no solution. */
    public static AssignmentCheck of(Assignment whole, Judge judge) {
        Submission solution = whole.materials().solution();
        if (solution == null) {
            throw new InputException(
                    Message.of("course.verify.no-solution", whole.files().get(0)));
        }
        Assignment assignment = whole.automatic().withoutHints();
        Marker marker = new Marker(assignment, judge);
        InstructorInput nobody = InstructorInput.blank(Person.of("", ""));
        return new AssignmentCheck(
                assignment,
                marker.mark(nobody, solution, 0),
                marker.mark(
                        nobody,
                        NewFiles.temporarily(
                                StudentProject.of(whole, Language.ENGLISH).files(), Submissions::read),
                        0));
    }

    /** Returns what is wrong, which is nothing if the assignment is fit for use. */
    public List<Message> faults() {
        List<Message> faults = new ArrayList<>();
        solution.notices().stream()
                .filter(notice -> notice.kind() == Notice.Kind.SETUP)
                .forEach(notice -> faults.add(notice.message()));
        for (Mark mark : solution.grade().marks()) {
            Optional<TestResult> failed = solution.runsOf(mark.part()).stream()
                    .flatMap(run -> run.result().firstFailure().stream())
                    .findFirst();
            if (mark.verdict() != Verdict.JE
                    && (failed.isPresent() || !mark.part().points().equals(mark.points()))) {
                Message why = failed.map(test -> Message.of("judge.test", test.name(), test.explanation()))
                        .orElse(mark.message());
                faults.add(
                        Message.of("course.verify.solution-loses", mark.part().id(), why));
            }
        }
        solution.grade().adjustments().forEach(adjustment -> faults.add(adjustment.reason()));
        for (Mark mark : starter.grade().marks()) {
            if (mark.points() != null && mark.points().hundredths() > 0) {
                String passed = mark.tests().stream()
                        .filter(test -> test.verdict().passed())
                        .map(Mark.Test::name)
                        .collect(joining(", "));
                faults.add(Message.of(
                        "course.verify.starter-earns", mark.part().id(), mark.points(), Texts.clip(passed, 300)));
            } else if (mark.points() == null
                    && faults.isEmpty()
                    && starter.notices().stream().noneMatch(notice -> notice.kind() == Notice.Kind.NO_RUN)) {
                faults.add(
                        Message.of("course.verify.starter-unjudged", mark.part().id(), mark.message()));
            }
        }
        return faults;
    }
}
