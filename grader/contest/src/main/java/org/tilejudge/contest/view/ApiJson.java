package org.tilejudge.contest.view;

import java.io.IOException;
import java.time.Instant;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import org.tilejudge.contest.model.Clarification;
import org.tilejudge.contest.model.Contest;
import org.tilejudge.contest.model.ContestProblem;
import org.tilejudge.contest.model.Entrant;
import org.tilejudge.contest.model.Judgement;
import org.tilejudge.contest.model.JudgingRules;
import org.tilejudge.contest.model.Schedule;
import org.tilejudge.contest.model.StoredSubmission;
import org.tilejudge.contest.model.SubmissionReport;
import org.tilejudge.contest.service.ContestContext;
import org.tilejudge.judge.Limits;
import org.tilejudge.message.Language;
import org.tilejudge.support.Texts;
import org.tilejudge.view.Json;
import org.tilejudge.web.Refusal;

/** The API's documents. Their fields are in docs/contest-api.md. */
public final class ApiJson {
    /** The object that holds the messages of its parent in the language that a request has named. */
    public static final String TRANSLATED = "translated";

    private ApiJson() {}

    /** Writes the contest as one entrant may see it. */
    public static void contest(ContestContext context, Entrant reader, Json json) throws IOException {
        Contest contest = context.contest();
        Schedule schedule = context.schedule();
        json.put("title", contest.title())
                .put("ranking", Texts.word(contest.ranking()))
                .put("phase", Texts.word(schedule.phase(context.now())))
                .put("start", Objects.toString(schedule.start(), null))
                .put("end", schedule.end().map(Instant::toString).orElse(null))
                .put("uploadLimitBytes", contest.quota().upload().bytes())
                .object(
                        "you",
                        reader,
                        (you, to) ->
                                to.put("id", you.id()).put("name", you.name()).put("role", Texts.word(you.role())))
                .objects("problems", context.problems(reader), ApiJson::problem)
                .objects(
                        "announcements",
                        context.announcements().all(),
                        (announcement, to) -> to.put("time", announcement.time().toString())
                                .put("text", announcement.text())
                                .put("id", announcement.number()))
                .objects("clarifications", context.clarificationsFor(reader), ApiJson::clarification);
    }

    /** Writes a submission in short. */
    public static void summary(StoredSubmission submission, Json json) throws IOException {
        Judgement judgement = submission.judgement();
        json.put("id", submission.number())
                .put("problem", submission.problem())
                .put("name", submission.name())
                .put("arrived", submission.arrived().toString())
                .put("status", submission.waiting() ? "waiting" : "judged")
                .put("verdict", judgement == null ? null : judgement.verdict().name())
                .put("points", judgement == null ? null : Judgement.points(judgement.score()))
                .put("steps", judgement == null ? null : judgement.steps());
    }

    /** Writes a submission with its tests, and its messages once more if a language was requested. */
    public static void details(ContestContext.SubmissionDetails details, Optional<Language> requested, Json json)
            throws IOException {
        SubmissionReport report = details.report();
        summary(details.submission(), json);
        json.put("message", report.cause(Language.ENGLISH))
                .put("entry", report.entry())
                .values("structure", findings(report, Language.ENGLISH))
                .put(
                        "structureCost",
                        details.rulesCost() == null ? null : details.rulesCost().value())
                .objects(
                        "tests",
                        report.tests(),
                        (test, to) -> to.put("hidden", test.hidden())
                                .put("verdict", test.verdict().name())
                                .object("detail", test.detail(), (detail, into) -> detail(detail, requested, into)));
        translated(
                requested,
                json,
                (language, to) ->
                        to.put("message", report.cause(language)).values("structure", findings(report, language)));
    }

    /** Writes a refusal, and its reason once more if a language was requested. */
    public static void refusal(Refusal refusal, Optional<Language> requested, Json json) throws IOException {
        json.put("error", refusal.reason());
        translated(
                requested,
                json,
                (language, to) -> to.put("error", refusal.reason().in(language)));
    }

    private static void translated(Optional<Language> requested, Json json, Json.Fields<Language> messages)
            throws IOException {
        if (requested.isPresent()) {
            json.object(TRANSLATED, requested.get(), messages);
        }
    }

    private static List<String> findings(SubmissionReport report, Language language) {
        return report.findings().stream().map(finding -> finding.in(language)).toList();
    }

    private static void problem(ContestProblem problem, Json json) throws IOException {
        Limits limits = problem.asJudged().limits();
        json.put("id", problem.label())
                .put("title", problem.statement(Language.ENGLISH).title())
                .put("statement", JudgingRules.afterStatement(problem, Language.ENGLISH))
                .put("timeLimitMillis", limits.time().toMillis())
                .put("memoryLimitBytes", limits.memory().bytes())
                .put("stepLimit", limits.steps())
                .put("tests", problem.asJudged().tests().size());
    }

    private static void clarification(Clarification asked, Json json) throws IOException {
        json.put("id", asked.number())
                .put("problem", asked.problem())
                .put("time", asked.asked().toString())
                .put("text", asked.question())
                .object(
                        "answer",
                        asked.reply(),
                        (reply, to) -> to.put("time", reply.time().toString())
                                .put("text", reply.text())
                                .put("to", Texts.word(reply.to())));
    }

    private static void detail(SubmissionReport.Detail detail, Optional<Language> requested, Json json)
            throws IOException {
        json.put("name", detail.name())
                .put("input", detail.input())
                .put("message", detail.message().in(Language.ENGLISH))
                .put("stdout", detail.output())
                .put("stderr", detail.stderr())
                .put("trace", detail.trace())
                .put("cpuMillis", detail.cpuMillis());
        translated(
                requested,
                json,
                (language, to) -> to.put("message", detail.message().in(language)));
    }
}
