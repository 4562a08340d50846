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
        return mark(input, submission, daysLate, Message.NONE);
    }

    /**
     * Marks an attempt, and leaves its grade pending if there is a doubt, such as whether it is the one that counts.
     */
    public Feedback mark(InstructorInput input, Submission submission, int daysLate, Message doubt) {
        try (StudentJudges judges = new StudentJudges(judge)) {
            return mark(input, submission, daysLate, doubt, judges);
        }
    }

    private Feedback mark(
            InstructorInput input, Submission submission, int daysLate, Message doubt, StudentJudges judges) {
        SubmissionHints hints = new SubmissionHints(assignment.policy().hints());
        StudentNotices notices = new StudentNotices(input.student());
        PartMarker parts = new PartMarker(input, submission, assignment, judges, hints, notices);
        assignment.parts().forEach(part -> part.judged().ifPresent(exercise -> parts.runAhead(part, exercise)));
        List<Mark> judged = assignment.parts().stream()
                .map(part -> part.judged()
                        .map(exercise -> parts.mark(part, exercise))
                        .orElseGet(() -> manual(part, input, null)))
                .toList();
        // Where the instructor has had a hand, the class that ran need not be the one that the part names.
        List<Mark> asAsked = judged.stream()
                .filter(mark -> !input.runs().bearsOn(mark.part()))
                .toList();
        SameAlgorithm.find(asAsked, hints::algorithmOf, submission, judges::judgeOpen)
                .forEach(message -> notices.add(Notice.Kind.SAME_ALGORITHM, message));
        List<Finding> findings = parts.findings();
        StructurePolicy structure = assignment.policy().rules().structure();
        boolean fails = !findings.isEmpty() && structure.fails(submission);
        List<Mark> marks = overridden(
                fails ? judged.stream().map(mark -> violated(mark, findings)).toList() : judged, input);
        if (fails || structure.cost(findings).isPresent()) {
            notices.add(
                    Notice.Kind.STRUCTURE,
                    fails ? required(findings) : findings.get(0).located());
        }
        Grade.Receipt receipt = new Grade.Receipt(submission.name(), submission.digest(), daysLate, parts.isolation());
        if (input.overrides().stream()
                .anyMatch(override -> !override.submissions().contains(receipt.submission()))) {
            notices.add(Notice.Kind.OVERRIDE, Message.of("course.mark.stale-override"));
        }
        Grade grade = new Tally(input, marks, penalties(marks, findings, daysLate), receipt).judged(doubt);
        if (grade.points() == null) {
            whyPending(marks, doubt).forEach(why -> notices.add(Notice.Kind.PENDING, why));
        }
        overrideWarnings(grade).forEach(warning -> notices.add(Notice.Kind.OVERRIDE, warning));
        return new Feedback(grade, parts.runs(), findings, hints.diagnoses(), input.comments(), notices.all());
    }

    /** Gives 0 to a student who certainly handed in nothing. */
    public Feedback missing(InstructorInput input) {
        return unjudged(input, Grade.Status.MISSING, Notice.Kind.MISSING, Message.of("course.mark.missing"), 0);
    }

    /** Leaves open the grade of a student whose work isn't at hand. */
    public Feedback pending(InstructorInput input, Message reason, int daysLate) {
        return unjudged(input, Grade.Status.PENDING, Notice.Kind.PENDING, reason, daysLate);
    }

    /** Leaves open the grade of a submission that can't be read. */
    public Feedback unreadable(InstructorInput input, Message reason, int daysLate) {
        return unjudged(input, Grade.Status.UNREADABLE, Notice.Kind.UNREADABLE, reason, daysLate);
    }

    private Feedback unjudged(
            InstructorInput input, Grade.Status status, Notice.Kind kind, Message reason, int daysLate) {
        Points each = status == Grade.Status.MISSING ? Points.ZERO : null;
        List<Mark> marks = overridden(
                assignment.parts().stream()
                        .map(part ->
                                part.isJudged() ? Mark.unjudged(part, each, Message.NONE) : manual(part, input, each))
                        .toList(),
                input);
        // Once the instructor has given every part its points, lateness costs what it would have.
        List<Grade.Adjustment> penalties = marks.stream().allMatch(mark -> mark.points() != null)
                ? penalties(marks, List.of(), daysLate)
                : List.of();
        Grade grade = new Tally(input, marks, penalties, null).gradedOr(status, reason);
        List<Notice> notices = new ArrayList<>();
        // Where only some parts are overridden, the zeros of the others still need their cause.
        if (grade.override() == null && grade.marks().stream().anyMatch(mark -> mark.override() == null)) {
            notices.add(new Notice(kind, input.student(), reason));
        }
        overrideWarnings(grade)
                .forEach(warning -> notices.add(new Notice(Notice.Kind.OVERRIDE, input.student(), warning)));
        return new Feedback(grade, List.of(), List.of(), Map.of(), input.comments(), notices);
    }

    private static Stream<Message> whyPending(List<Mark> marks, Message doubt) {
        return Stream.concat(
                Stream.of(doubt).filter(message -> !message.isEmpty()),
                marks.stream()
                        .filter(mark -> mark.points() == null)
                        .map(mark -> mark.message().at(mark.part().id())));
    }

    private Stream<Message> overrideWarnings(Grade grade) {
        return grade.overrides().stream().flatMap(applied -> {
            String part = applied.override().part();
            return applied
                    .warning(
                            part == null
                                    ? assignment.points()
                                    : assignment.part(part).points())
                    .stream();
        });
    }

    private static Mark manual(Part part, InstructorInput input, @Nullable Points otherwise) {
        ManualMark given = input.marks().getOrDefault(part, ManualMark.NONE);
        Points points = given.points() != null ? given.points() : otherwise;
        Message comment = Message.verbatim(given.comment());
        return Mark.byHand(
                part,
                points,
                points == null ? Message.of("course.mark.unmarked").and(comment) : comment,
                given);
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
}
