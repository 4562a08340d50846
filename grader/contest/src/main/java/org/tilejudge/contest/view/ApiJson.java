package org.tilejudge.contest.view;

import java.io.IOException;
import java.time.Instant;
import java.util.Objects;
import org.tilejudge.contest.model.Contest;
import org.tilejudge.contest.model.ContestProblem;
import org.tilejudge.contest.model.Entrant;
import org.tilejudge.contest.model.Judgement;
import org.tilejudge.contest.model.Schedule;
import org.tilejudge.contest.model.StoredSubmission;
import org.tilejudge.contest.model.SubmissionReport;
import org.tilejudge.contest.service.ContestContext;
import org.tilejudge.judge.Limits;
import org.tilejudge.message.Language;
import org.tilejudge.support.Texts;
import org.tilejudge.view.Json;

/** The API's documents. Their fields are in docs/contest-api.md. */
public final class ApiJson {
    private ApiJson() {}

    /** Writes the contest as one entrant may see it. */
    public static void contest(ContestContext venue, Entrant reader, Json json) throws IOException {
        Contest contest = venue.contest();
        Schedule schedule = venue.schedule();
        json.put("title", contest.title())
                .put("ranking", Texts.word(contest.ranking()))
                .put("phase", Texts.word(schedule.phase(venue.now())))
                .put("start", Objects.toString(schedule.start(), null))
                .put("end", schedule.end().map(Instant::toString).orElse(null))
                .put("uploadLimitBytes", contest.quota().upload().bytes())
                .object(
                        "you",
                        reader,
                        (you, to) ->
                                to.put("id", you.id()).put("name", you.name()).put("role", Texts.word(you.role())))
                .objects("problems", venue.challenges(reader), ApiJson::problem)
                .objects(
                        "announcements",
                        venue.announcements(),
                        (said, to) -> to.put("time", said.time().toString()).put("text", said.text()));
    }

    /** Writes a submission in short. */
    public static void receipt(StoredSubmission receipt, Json json) throws IOException {
        Judgement judgement = receipt.judgement();
        json.put("id", receipt.number())
                .put("problem", receipt.problem())
                .put("name", receipt.name())
                .put("arrived", receipt.arrived().toString())
                .put("status", receipt.waiting() ? "waiting" : "judged")
                .put("verdict", judgement == null ? null : judgement.verdict().name())
                .put("points", judgement == null ? null : Judgement.points(judgement.score()))
                .put("steps", judgement == null ? null : judgement.steps());
    }

    /** Writes a submission with its tests. */
    public static void dossier(ContestContext.Dossier dossier, Json json) throws IOException {
        SubmissionReport report = dossier.report();
        receipt(dossier.receipt(), json);
        json.put("message", report.message() + report.fault())
                .put("entry", report.entry())
                .values("structure", report.findings())
                .objects(
                        "tests",
                        report.tests(),
                        (test, to) -> to.put("hidden", test.hidden())
                                .put("verdict", test.verdict().name())
                                .object("detail", test.detail(), ApiJson::detail));
    }

    private static void problem(ContestProblem challenge, Json json) throws IOException {
        Limits limits = challenge.problem().limits();
        json.put("id", challenge.label())
                .put("title", challenge.statement(Language.ENGLISH).title())
                .put("statement", challenge.statement(Language.ENGLISH).markdown())
                .put("timeLimitMillis", limits.time().toMillis())
                .put("memoryLimitBytes", limits.memory().bytes())
                .put("stepLimit", limits.steps())
                .put("tests", challenge.problem().tests().size());
    }

    private static void detail(SubmissionReport.Detail detail, Json json) throws IOException {
        json.put("name", detail.name())
                .put("input", detail.input())
                .put("message", detail.message())
                .put("stdout", detail.output())
                .put("stderr", detail.stderr())
                .put("trace", detail.trace())
                .put("cpuMillis", detail.cpuMillis());
    }
}
