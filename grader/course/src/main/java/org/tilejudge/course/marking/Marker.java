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
import org.tilejudge.support.Texts;

/** Gives one student their grade. Any number of threads may share it. */
public final class Marker {
    private static final String REQUIRED = "no points while a required rule is broken: ";

    private final Assignment assignment;
    private final Judge judge;

    /** Marks by this assignment. */
    public Marker(Assignment assignment, Judge judge) {
        this.assignment = assignment;
        this.judge = judge;
    }

    /** Marks one attempt. */
    public Feedback mark(InstructorInput papers, Submission submission, int daysLate) {
        PartMarker sitting = new PartMarker(papers.student(), submission, assignment.policy(), judge);
        List<Mark> judged = assignment.parts().stream()
                .map(part -> part.isManual() ? manual(part, papers, null) : sitting.mark(part))
                .toList();
        SameAlgorithm.find(judged, submission, judge)
                .forEach(message -> sitting.notice(Notice.Kind.SAME_ALGORITHM, message));
        List<Finding> findings = sitting.findings();
        boolean fails =
                !findings.isEmpty() && assignment.policy().rules().structure().fails(submission);
        List<Mark> marks = ruled(
                fails ? judged.stream().map(mark -> violated(mark, findings)).toList() : judged, papers);
        if (!findings.isEmpty()
                && (fails || assignment.policy().rules().structure() instanceof StructurePolicy.Costs)) {
            sitting.notice(Notice.Kind.STRUCTURE, (fails ? REQUIRED : "") + findings.get(0));
        }
        Grade.Receipt receipt =
                new Grade.Receipt(submission.name(), submission.digest(), daysLate, sitting.isolation());
        if (papers.rulings().stream().anyMatch(ruling -> !ruling.submissions().contains(receipt.submission()))) {
            sitting.notice(Notice.Kind.OVERRIDE, "their override still holds, but it was made for another submission");
        }
        Grade grade = total(papers, Grade.Status.GRADED, "", marks, penalties(marks, findings, daysLate), receipt);
        marks.stream()
                .filter(mark -> mark.points() == null && grade.points() == null)
                .forEach(mark -> sitting.notice(Notice.Kind.PENDING, mark.part().id() + ": " + mark.message()));
        return new Feedback(grade, sitting.runs(), findings, sitting.diagnoses(), sitting.notices());
    }

    /** Grades a student who handed in nothing. */
    public Feedback missing(InstructorInput papers) {
        return unjudged(papers, Grade.Status.MISSING, Points.ZERO, "nothing was handed in");
    }

    /** Leaves open the grade of a submission that can't be read. */
    public Feedback unreadable(InstructorInput papers, String reason) {
        return unjudged(papers, Grade.Status.UNREADABLE, null, reason);
    }

    private Feedback unjudged(InstructorInput papers, Grade.Status status, @Nullable Points each, String reason) {
        List<Mark> marks = assignment.parts().stream()
                .map(part -> part.isManual() ? manual(part, papers, each) : Mark.unjudged(part, each, ""))
                .toList();
        Grade grade = total(papers, status, reason, ruled(marks, papers), List.of(), null);
        Notice notice = new Notice(
                status == Grade.Status.MISSING ? Notice.Kind.MISSING : Notice.Kind.UNREADABLE,
                papers.student(),
                reason);
        return new Feedback(
                grade,
                List.of(),
                List.of(),
                Map.of(),
                grade.status() == Grade.Status.GRADED ? List.of() : List.of(notice));
    }

    private static Mark manual(Part part, InstructorInput papers, @Nullable Points otherwise) {
        ManualMark given = papers.marks().get(part);
        return given == null
                ? Mark.unjudged(part, otherwise, otherwise == null ? "not marked yet" : "")
                : Mark.unjudged(part, given.points(), given.comment());
    }

    private static Mark violated(Mark mark, List<Finding> findings) {
        return mark.verdict() == null || mark.verdict() == Verdict.JE || mark.verdict() == Verdict.CE
                ? mark
                : mark.zero(Verdict.TV, REQUIRED + findings.get(0));
    }

    private static List<Mark> ruled(List<Mark> marks, InstructorInput papers) {
        return marks.stream()
                .map(mark -> papers.rulingOn(mark.part().id()).map(mark::ruled).orElse(mark))
                .toList();
    }

    private List<Grade.Adjustment> penalties(List<Mark> marks, List<Finding> findings, int daysLate) {
        List<Grade.Adjustment> penalties = new ArrayList<>();
        Points left = Points.sum(marks.stream().map(Mark::points).filter(Objects::nonNull));
        if (!findings.isEmpty() && assignment.policy().rules().structure() instanceof StructurePolicy.Costs costs) {
            Points cost = Collections.min(List.of(costs.points(), left));
            penalties.add(new Grade.Adjustment("the template's rules are broken", Points.ZERO.minus(cost)));
            left = left.minus(cost);
        }
        if (daysLate > 0) {
            penalties.add(new Grade.Adjustment(
                    Texts.count(daysLate, "day") + " late",
                    Points.ZERO.minus(assignment.policy().deadline().penalty(left, daysLate))));
        }
        return penalties;
    }

    private static Grade total(
            InstructorInput papers,
            Grade.Status usual,
            String message,
            List<Mark> marks,
            List<Grade.Adjustment> penalties,
            Grade.@Nullable Receipt receipt) {
        List<Verdict> verdicts =
                marks.stream().map(Mark::verdict).filter(Objects::nonNull).toList();
        Verdict verdict = verdicts.isEmpty() ? null : Verdict.overall(verdicts);
        boolean open = marks.stream().anyMatch(mark -> mark.points() == null);
        Grade unsettled = new Grade(
                papers.student(),
                usual == Grade.Status.GRADED ? Grade.Status.PENDING : usual,
                null,
                verdict,
                message,
                marks,
                penalties,
                receipt);
        Optional<GradeOverride> ruling = papers.rulingOn(null);
        if (ruling.isPresent()) {
            Grade.Adjustment set = new Grade.Adjustment(
                    "set by the instructor: " + ruling.get().reason(),
                    ruling.get().points().minus(unsettled.soFar()));
            return new Grade(
                    papers.student(),
                    Grade.Status.GRADED,
                    ruling.get().points(),
                    verdict,
                    message,
                    marks,
                    Stream.concat(penalties.stream(), Stream.of(set)).toList(),
                    receipt);
        }
        Grade.Status settled = usual == Grade.Status.MISSING ? usual : Grade.Status.GRADED;
        return open
                ? unsettled
                : new Grade(papers.student(), settled, unsettled.soFar(), verdict, message, marks, penalties, receipt);
    }
}
