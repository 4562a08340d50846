package org.tilejudge.practice.view;

import java.io.IOException;
import java.time.Duration;
import java.time.LocalDate;
import org.tilejudge.hints.view.DiagnosisView;
import org.tilejudge.message.Language;
import org.tilejudge.message.Message;
import org.tilejudge.practice.DrillStatus;
import org.tilejudge.practice.PracticeSession;
import org.tilejudge.practice.check.CheckFailure;
import org.tilejudge.practice.check.CheckResult;
import org.tilejudge.practice.check.DrillRun;
import org.tilejudge.practice.check.FailureCauses;
import org.tilejudge.practice.drill.Lesson;
import org.tilejudge.practice.drill.TestCall;
import org.tilejudge.practice.history.DrillAttempt;
import org.tilejudge.practice.history.DrillLadder;
import org.tilejudge.practice.history.DrillRecord;
import org.tilejudge.support.Texts;
import org.tilejudge.view.Json;

/** Practice for scripts, always in English. */
public final class PracticeJson {

    private PracticeJson() {}

    /** Writes each drill with its figures and attempts, and what to do next. */
    public static void ladder(DrillLadder ladder, Json json) throws IOException {
        json.objects(
                "drills",
                ladder.records(),
                (record, into) -> drill(record, into)
                        .put(
                                "title",
                                Lesson.of(record.drill(), Language.ENGLISH).title())
                        .put(
                                "bestSeconds",
                                record.best().map(Duration::toSeconds).orElse(null))
                        .put("streak", record.streak())
                        .objects("attempts", record.attempts(), (attempt, each) -> attempt(attempt, ladder, each)));
        next(ladder, json);
    }

    /** Writes an attempt with the hints that it has taken. */
    public static void status(DrillStatus status, Json json) throws IOException {
        attempt(status.attempt(), status.ladder(), drill(status.record(), json));
        json.values(
                "hintTexts",
                lesson(status).hints().stream().limit(status.attempt().hints()).toList());
        next(status.ladder(), json);
    }

    /** Writes an attempt and its task. */
    public static void started(DrillStatus status, Json json) throws IOException {
        status(status, json);
        json.put("prompt", lesson(status).statement());
    }

    /** Writes a call of the candidate's own. */
    public static void ran(DrillRun run, Json json) throws IOException {
        CheckFailure failure = run.failure();
        json.put("drill", run.drill().id())
                .put("verdict", run.verdict().name())
                .put("call", run.call().expression())
                .put("expected", run.call().expectation().wanted())
                .put("returned", run.answer())
                .put(
                        "message",
                        failure == null ? Message.NONE : Message.join(Message.Separator.LINES, failure.remarks()))
                .put("trace", failure == null ? "" : failure.trace())
                .put("printed", run.printed())
                .put("cpuMillis", run.cpu().toMillis());
    }

    /** Writes an attempt and its check. */
    public static void checked(PracticeSession.Checked checked, FailureCauses causes, Json json) throws IOException {
        CheckResult result = checked.result();
        status(checked.status(), json);
        json.put("verdict", result.verdict().name())
                .put("passed", result.passed())
                .put("tests", result.calls())
                .put("counted", checked.counted())
                .object("failure", result.failure(), (failure, into) -> failure(failure, causes, into))
                .put(
                        "algorithm",
                        result.search() == null
                                ? null
                                : Texts.word(result.search().algorithm()))
                .object(
                        "diagnosis",
                        new DiagnosisView(
                                result.search() == null
                                        ? causes.diagnosis()
                                        : result.search().diagnosis()),
                        DiagnosisView::write);
    }

    /** Writes a finished attempt, the model solution and the follow-up questions. */
    public static void reviewed(DrillStatus status, Json json) throws IOException {
        status(status, json);
        json.put("model", status.drill().model())
                .objects(
                        "followUps",
                        lesson(status).followUps(),
                        (each, into) -> into.put("question", each.question()).put("answer", each.answer()));
    }

    private static Json drill(DrillRecord record, Json json) throws IOException {
        return json.put("drill", record.drill().id())
                .put("budgetSeconds", record.drill().budget().toSeconds())
                .put("due", record.due().map(LocalDate::toString).orElse(null));
    }

    private static void attempt(DrillAttempt attempt, DrillLadder ladder, Json json) throws IOException {
        json.put("state", Texts.word(attempt.state()))
                .put("file", attempt.file().toString())
                .put("started", attempt.started().toString())
                .put("seconds", attempt.spent(ladder.now().toInstant()).toSeconds())
                .put("hints", attempt.hints())
                .put("checks", attempt.checks());
    }

    private static void failure(CheckFailure failure, FailureCauses causes, Json json) throws IOException {
        TestCall call = failure.call();
        json.put("call", call == null ? null : call.expression())
                .put("expected", call == null ? null : call.expectation().wanted())
                .put("returned", failure.answer())
                .put("message", Message.join(Message.Separator.LINES, failure.remarks()))
                .put("trace", failure.trace())
                .put("printed", failure.printed())
                .values("notes", causes.remarks());
    }

    private static void next(DrillLadder ladder, Json json) throws IOException {
        json.object(
                "next",
                ladder.next(),
                (next, into) -> into.put("drill", next.drill().id()).put("reason", Texts.word(next.reason())));
    }

    private static Lesson lesson(DrillStatus status) {
        return Lesson.of(status.drill(), Language.ENGLISH);
    }
}
