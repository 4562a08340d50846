package org.tilejudge.course.view;

import static java.util.Objects.requireNonNullElse;
import static java.util.stream.Collectors.joining;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import org.tilejudge.course.marking.Feedback;
import org.tilejudge.course.marking.Grade;
import org.tilejudge.course.marking.Mark;
import org.tilejudge.exercise.Points;
import org.tilejudge.formats.Layout;
import org.tilejudge.hints.view.DiagnosisView;
import org.tilejudge.judge.Mistake;
import org.tilejudge.judge.TestResult;
import org.tilejudge.judge.Verdict;
import org.tilejudge.message.Message;
import org.tilejudge.view.Json;

/**
 * Gradescope's {@code results.json}. Marks from hidden tests show once grades are published, and public tests at once.
 */
public record GradescopeJson(Feedback feedback) {
    /** Writes the fields. */
    public void write(Json json) throws IOException {
        Grade grade = feedback.grade();
        List<Message> remarks = new ArrayList<>(List.of(grade.message()));
        feedback.findings().forEach(finding -> remarks.add(finding.located()));
        grade.marks().stream()
                .filter(GradescopeJson::owesNothingToHiddenTests)
                .map(Mark::message)
                .distinct()
                .forEach(remarks::add);
        List<Row> rows = new ArrayList<>();
        for (Mark mark : grade.marks()) {
            boolean passed = mark.verdict() != null && mark.verdict().passed();
            String hints = new DiagnosisView(feedback.diagnosisOf(mark.part())).text();
            rows.add(new Row(
                    mark.part().title(),
                    requireNonNullElse(mark.points(), Points.ZERO),
                    mark.part().points(),
                    passed,
                    (LostPoints.inFull(mark).english() + "\n" + disclosed(mark) + hints).strip(),
                    "after_published"));
            feedback.forStudent().runsOf(mark.part()).forEach(run -> rows.add(examples(run, hints)));
        }
        grade.adjustments()
                .forEach(adjustment -> rows.add(new Row(
                        adjustment.reason().english(),
                        adjustment.change(),
                        Points.ZERO,
                        false,
                        "",
                        "after_published")));
        json.put("score", grade.soFar().value())
                .put(
                        "output",
                        Message.join(Message.Separator.LINES, remarks).english().strip())
                .put("output_format", "text")
                .put("test_output_format", "text")
                .put("test_name_format", "text")
                .objects("tests", rows, Row::write);
    }

    private static String disclosed(Mark mark) {
        return mark.tests().stream()
                .filter(test -> !test.disclosed().isEmpty())
                .map(test -> test.verdict() + " " + test.disclosed().english() + "\n")
                .collect(joining());
    }

    /** What kept a part from running is told at once, so that the student can hand in again. */
    private static boolean owesNothingToHiddenTests(Mark mark) {
        return mark.verdict() == Verdict.TV
                || (mark.verdict() == Verdict.WA && mark.part().checksAnApi())
                || (mark.entry() == null && !mark.message().isEmpty());
    }

    /** Beside public tests that passed, hints would tell before their time that a hidden one has failed. */
    private static Row examples(Feedback.Run run, String hints) {
        String output = run.result().tests().stream()
                .map(test -> (test.name() + " " + test.verdict() + " " + test.message()).strip() + boardOf(test) + "\n"
                        + test.trace())
                .collect(joining());
        return new Row(
                Message.of("course.gradescope.public-tests", run.part().title()).english(),
                Points.ZERO,
                Points.ZERO,
                run.result().verdict().passed(),
                run.callsForHints() ? output + hints : output,
                "visible");
    }

    private static String boardOf(TestResult test) {
        Mistake mistake = test.mistake();
        return mistake == null
                ? ""
                : " "
                        + Message.of(
                                        "course.gradescope.board",
                                        Layout.compact(mistake.puzzle().start()),
                                        Layout.compact(mistake.puzzle().goal()))
                                .english();
    }

    private record Row(String name, Points score, Points most, boolean passed, String output, String visibility) {
        void write(Json json) throws IOException {
            json.put("name", name)
                    .put("score", score.value())
                    .put("max_score", most.value())
                    .put("status", passed ? "passed" : "failed")
                    .put("output", output)
                    .put("visibility", visibility);
        }
    }
}
