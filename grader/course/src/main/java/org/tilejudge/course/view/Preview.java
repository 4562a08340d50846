package org.tilejudge.course.view;

import static java.util.Objects.requireNonNullElse;

import java.io.IOException;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Stream;
import org.tilejudge.course.Notice;
import org.tilejudge.course.Person;
import org.tilejudge.course.assignment.Assignment;
import org.tilejudge.course.marking.Feedback;
import org.tilejudge.course.marking.Grade;
import org.tilejudge.course.marking.InstructorInput;
import org.tilejudge.course.marking.Mark;
import org.tilejudge.course.marking.Marker;
import org.tilejudge.course.marking.NoWork;
import org.tilejudge.exercise.Points;
import org.tilejudge.hints.Diagnosis;
import org.tilejudge.hints.view.DiagnosisView;
import org.tilejudge.judge.Isolation;
import org.tilejudge.judge.Judge;
import org.tilejudge.judge.Submission;
import org.tilejudge.judge.Verdict;
import org.tilejudge.judge.reason.Reasons;
import org.tilejudge.message.Message;
import org.tilejudge.support.Texts;
import org.tilejudge.view.Json;
import org.tilejudge.view.Screen;
import org.tilejudge.view.Table;
import org.tilejudge.view.result.JsonReport;

/** The points that one submission earns on tests that its author may see. */
public record Preview(Assignment assignment, Feedback feedback, List<Message> warnings) {
    private static final String INDENT = "  ";
    private static final int MOST_FAILED_UNIT_TESTS = 5;

    /** Marks a submission as {@code grade} would, if it came this late. */
    public static Preview of(Assignment assignment, Submission submission, Judge judge, int daysLate) {
        return new Preview(
                assignment,
                new Marker(assignment, judge).mark(InstructorInput.blank(Person.of("", "")), submission, daysLate),
                List.of());
    }

    /** Returns this with warnings about the files that are handed in. */
    public Preview warningOf(List<Message> others) {
        return new Preview(assignment, feedback, others);
    }

    /** Returns the verdict over all parts that were judged. */
    public Verdict verdict() {
        boolean isUnjudged = losing().stream().anyMatch(mark -> mark.verdict() == null);
        Verdict judged = requireNonNullElse(feedback.grade().verdict(), Verdict.AC);
        return judged.passed() && isUnjudged ? Verdict.CE : judged;
    }

    /** Prints each part's points, and why any are lost. */
    public void print(Screen screen) {
        screen.line(Screen.Tone.STRONG, assignment.titleIn(screen.language())).line("");
        table().print(screen);
        if (losing().stream().anyMatch(NoWork::isUnwritten)) {
            screen.line("").line(Message.of("course.preview.where-to-write", Reasons.STUB.strip()));
        }
        Set<Message> told = new HashSet<>();
        for (Mark mark : losing()) {
            // A compile error or a broken rule is the same for all parts.
            if (!NoWork.isUnwritten(mark)
                    && (told.add(mark.message()) || !mark.tests().isEmpty())) {
                explain(mark, screen);
            }
        }
        feedback.grade().marks().stream()
                .filter(mark -> !losing().contains(mark)
                        && !feedback.diagnosisOf(mark.part()).equals(Diagnosis.NONE))
                .forEach(mark -> explain(mark, screen));
        if (!feedback.findings().isEmpty()) {
            screen.line("").line(Screen.Tone.STRONG, Message.of("course.rules"));
            feedback.findings()
                    .forEach(finding -> screen.line(INDENT + finding.located().in(screen.language())));
        }
        notes().forEach(note -> screen.line("").block("", Message.of("text.note", note)));
        screen.line("");
        feedback.grade()
                .adjustments()
                .forEach(adjustment -> screen.line(
                        Screen.Tone.MIXED,
                        adjustment.reason().at(adjustment.change().signed())));
        screen.line(
                Screen.Tone.of(verdict()),
                Message.of("course.preview.earned", feedback.grade().soFar(), most()));
        assignment.parts().stream()
                .filter(part -> !part.isJudged())
                .forEach(part -> screen.line(
                        Screen.Tone.FAINT,
                        Message.of(part.isHidden() ? "course.preview.hidden" : "course.preview.manual", part.id())));
        warnings.forEach(
                warning -> screen.line("").line(Screen.Tone.MIXED, Message.of("course.preview.warning", warning)));
    }

    /** Writes the fields that every result of {@code judge} has, and the parts. */
    public void write(Json json) throws IOException {
        Grade grade = feedback.grade();
        Isolation isolation = grade.receipt() == null ? null : grade.receipt().isolation();
        json.put("verdict", verdict().name())
                .put("score", most().equals(Points.ZERO) ? 0 : grade.soFar().value() / most().value())
                .put("isolation", isolation == null ? null : Texts.word(isolation))
                .put(
                        "message",
                        losing().stream()
                                .findFirst()
                                .map(mark -> mark.message().at(mark.part().id()))
                                .orElse(Message.NONE))
                .values(
                        "notes",
                        Stream.concat(notes().stream(), warnings.stream()).toList())
                .put("points", grade.soFar().value())
                .put("maxPoints", most().value())
                .object(
                        "run",
                        grade.marks().stream()
                                .map(Mark::run)
                                .filter(Objects::nonNull)
                                .findFirst()
                                .orElse(null),
                        JsonReport::run)
                .objects("structure", feedback.findings(), JsonReport::finding)
                .objects(
                        "tests",
                        feedback.runs().stream()
                                .flatMap(run -> run.result().tests().stream().map(test -> Map.entry(run.part(), test)))
                                .toList(),
                        (test, into) -> JsonReport.test(
                                test.getValue(), into.put("part", test.getKey().id())))
                .objects("parts", grade.marks(), this::write);
    }

    private void write(Mark mark, Json json) throws IOException {
        json.put("id", mark.part().id())
                .put("points", mark.points() == null ? null : mark.points().value())
                .put("maxPoints", mark.part().points().value())
                .put("verdict", mark.verdict() == null ? null : mark.verdict().name())
                .put("message", mark.message())
                .object("run", mark.run(), JsonReport::run)
                .object("diagnosis", new DiagnosisView(feedback.diagnosisOf(mark.part())), DiagnosisView::write);
    }

    private Table table() {
        Table table = new Table(
                Message.of("course.column.part"),
                Message.of("course.column.verdict"),
                Message.of("course.column.points"),
                Message.of("course.column.out-of"));
        feedback.grade()
                .marks()
                .forEach(mark -> table.row(
                        mark.part().id(),
                        NoWork.isUnwritten(mark)
                                ? Message.of("course.preview.unwritten")
                                : requireNonNullElse(mark.verdict(), ""),
                        requireNonNullElse(mark.points(), "-"),
                        mark.part().points()));
        return table;
    }

    private void explain(Mark mark, Screen screen) {
        screen.line("").add(Screen.Tone.STRONG, mark.part().id() + ": ");
        screen.block("", LostPoints.inFull(mark));
        feedback.runsOf(mark.part()).stream()
                .flatMap(run -> run.result().tests().stream()
                        .filter(test -> !test.verdict().passed())
                        .limit(run.problem().question().hasListedTests() ? 1 : MOST_FAILED_UNIT_TESTS))
                .forEach(test -> screen.block(INDENT, Message.of("judge.test", test.name(), test.explanation())));
        new DiagnosisView(feedback.diagnosisOf(mark.part())).print(screen);
    }

    /** Whoever runs this has the assignment at hand, and so may hear what is wrong with that. */
    private List<Message> notes() {
        return Stream.concat(
                        assignment.missingPackage().map(name -> assignment.libraryAdvice()).stream(),
                        feedback.notices().stream()
                                .filter(notice -> Set.of(
                                                Notice.Kind.SETUP, Notice.Kind.RUN, Notice.Kind.OTHER_ALGORITHM)
                                        .contains(notice.kind()))
                                .map(Notice::message))
                .toList();
    }

    private List<Mark> losing() {
        return feedback.grade().marks().stream()
                .filter(mark -> mark.part().isJudged() && !mark.part().points().equals(mark.points()))
                .toList();
    }

    private Points most() {
        return assignment.automatic().points();
    }
}
