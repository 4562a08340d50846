package org.tilejudge.course.marking;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.tilejudge.course.Notice;
import org.tilejudge.course.assignment.Assignment;
import org.tilejudge.course.sheet.ManualMark;
import org.tilejudge.exercise.Part;
import org.tilejudge.exercise.Points;
import org.tilejudge.exercise.StructurePolicy;
import org.tilejudge.judge.Finding;
import org.tilejudge.judge.Judge;
import org.tilejudge.judge.Submission;
import org.tilejudge.judge.Verdict;
import org.tilejudge.message.Message;

/** Gives one student their grade. Any number of threads may share it. */
public final class Marker {

    private final Assignment assignment;
    private final Judge judge;

    /** Marks by this assignment. */
    public Marker(Assignment assignment, Judge judge) {
        this.assignment = assignment;
        this.judge = judge;
    }

    /** Marks one attempt. */
    public Feedback mark(InstructorInput input, Submission submission, int daysLate) {
        PartMarker parts = new PartMarker(input.student(), submission, assignment.policy(), judge);
        List<Mark> judged = assignment.parts().stream()
                .map(part -> part.judged()
                        .map(exercise -> parts.mark(part, exercise))
                        .orElseGet(() -> manual(part, input, null)))
                .toList();
        SameAlgorithm.find(judged, submission, judge)
                .forEach(message -> parts.notice(Notice.Kind.SAME_ALGORITHM, message));
        List<Finding> findings = parts.findings();
        StructurePolicy structure = assignment.policy().rules().structure();
        boolean fails = !findings.isEmpty() && structure.fails(submission);
        List<Mark> marks = overridden(
                fails ? judged.stream().map(mark -> violated(mark, findings)).toList() : judged, input);
        if (fails || structure.cost(findings).isPresent()) {
            parts.notice(
                    Notice.Kind.STRUCTURE,
                    fails ? required(findings) : findings.get(0).located());
        }
        Grade.Receipt receipt = new Grade.Receipt(submission.name(), submission.digest(), daysLate, parts.isolation());
        if (input.overrides().stream()
                .anyMatch(override -> !override.submissions().contains(receipt.submission()))) {
            parts.notice(Notice.Kind.OVERRIDE, Message.of("course.mark.stale-override"));
        }
        Grade grade =
                total(input, Grade.Status.GRADED, Message.NONE, marks, penalties(marks, findings, daysLate), receipt);
        marks.stream()
                .filter(mark -> mark.points() == null && grade.points() == null)
                .forEach(mark -> parts.notice(
                        Notice.Kind.PENDING, mark.message().at(mark.part().id())));
        return new Feedback(grade, parts.runs(), findings, parts.diagnoses(), parts.notices());
    }

    /** Grades a student who handed in nothing. */
    public Feedback missing(InstructorInput input) {
        return unjudged(input, Grade.Status.MISSING, Points.ZERO, Message.of("course.mark.missing"));
    }

    /** Leaves open the grade of a submission that can't be read. */
    public Feedback unreadable(InstructorInput input, Message reason) {
        return unjudged(input, Grade.Status.UNREADABLE, null, reason);
    }

    private Feedback unjudged(InstructorInput input, Grade.Status status, @Nullable Points each, Message reason) {
        List<Mark> marks = assignment.parts().stream()
                .map(part -> part.isManual() ? manual(part, input, each) : Mark.unjudged(part, each, Message.NONE))
                .toList();
        Grade grade = total(input, status, reason, overridden(marks, input), List.of(), null);
        Notice notice = new Notice(
                status == Grade.Status.MISSING ? Notice.Kind.MISSING : Notice.Kind.UNREADABLE, input.student(), reason);
        return new Feedback(
                grade,
                List.of(),
                List.of(),
                Map.of(),
                grade.status() == Grade.Status.GRADED ? List.of() : List.of(notice));
    }

    private static Mark manual(Part part, InstructorInput input, @Nullable Points otherwise) {
        ManualMark given = input.marks().get(part);
        return given == null
                ? Mark.unjudged(part, otherwise, otherwise == null ? Message.of("course.mark.unmarked") : Message.NONE)
                : Mark.unjudged(part, given.points(), Message.verbatim(given.comment()));
    }

    private static Mark violated(Mark mark, List<Finding> findings) {
        return mark.verdict() == null || mark.verdict() == Verdict.JE || mark.verdict() == Verdict.CE
                ? mark
                : mark.zero(Verdict.TV, required(findings));
    }

    private static Message required(List<Finding> findings) {
        return Message.of("course.mark.rule-broken", findings.get(0).located());
    }

    private static List<Mark> overridden(List<Mark> marks, InstructorInput input) {
        return marks.stream()
                .map(mark ->
                        input.overrideOf(mark.part().id()).map(mark::overridden).orElse(mark))
                .toList();
    }

    private List<Grade.Adjustment> penalties(List<Mark> marks, List<Finding> findings, int daysLate) {
        List<Grade.Adjustment> penalties = new ArrayList<>();
        Points left = Points.sum(marks.stream().map(Mark::points).filter(Objects::nonNull));
        Optional<Points> charged = assignment.policy().rules().structure().cost(findings);
        if (charged.isPresent()) {
            Points cost = Collections.min(List.of(charged.get(), left));
            penalties.add(new Grade.Adjustment(Message.of("course.mark.rules-cost"), Points.ZERO.minus(cost)));
            left = left.minus(cost);
        }
        if (daysLate > 0) {
            penalties.add(new Grade.Adjustment(
                    Message.of("course.days-late", daysLate),
                    Points.ZERO.minus(assignment.policy().deadline().penalty(left, daysLate))));
        }
        return penalties;
    }

    private static Grade total(
            InstructorInput input,
            Grade.Status usual,
            Message message,
            List<Mark> marks,
            List<Grade.Adjustment> penalties,
            Grade.@Nullable Receipt receipt) {
        List<Verdict> verdicts =
                marks.stream().map(Mark::verdict).filter(Objects::nonNull).toList();
        Verdict verdict = verdicts.isEmpty() ? null : Verdict.overall(verdicts);
        boolean open = marks.stream().anyMatch(mark -> mark.points() == null);
        Grade unsettled = new Grade(
                input.student(),
                usual == Grade.Status.GRADED ? Grade.Status.PENDING : usual,
                null,
                verdict,
                message,
                marks,
                penalties,
                receipt);
        Optional<GradeOverride> override = input.overrideOf(null);
        if (override.isPresent()) {
            Grade.Adjustment set = new Grade.Adjustment(
                    Message.of("course.mark.overridden", override.get().reason()),
                    override.get().points().minus(unsettled.soFar()));
            return new Grade(
                    input.student(),
                    Grade.Status.GRADED,
                    override.get().points(),
                    verdict,
                    message,
                    marks,
                    Stream.concat(penalties.stream(), Stream.of(set)).toList(),
                    receipt);
        }
        Grade.Status settled = usual == Grade.Status.MISSING ? usual : Grade.Status.GRADED;
        return open
                ? unsettled
                : new Grade(input.student(), settled, unsettled.soFar(), verdict, message, marks, penalties, receipt);
    }
}
