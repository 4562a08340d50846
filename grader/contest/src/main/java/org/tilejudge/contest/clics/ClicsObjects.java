package org.tilejudge.contest.clics;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import java.io.IOException;
import java.math.BigDecimal;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;
import org.tilejudge.contest.board.Cell;
import org.tilejudge.contest.board.Scoreboard;
import org.tilejudge.contest.model.Announcement;
import org.tilejudge.contest.model.Clarification;
import org.tilejudge.contest.model.ContestProblem;
import org.tilejudge.contest.model.ContestSnapshot;
import org.tilejudge.contest.model.Entrant;
import org.tilejudge.contest.model.Judgement;
import org.tilejudge.contest.model.Ranking;
import org.tilejudge.contest.model.Schedule;
import org.tilejudge.contest.model.StoredSubmission;
import org.tilejudge.judge.Verdict;
import org.tilejudge.message.Language;
import org.tilejudge.message.Message;
import org.tilejudge.view.Json;

/**
 * Writes a contest's objects for one kind of reader.
 *
 * @param board as that reader sees it
 * @param into takes each endpoint's objects by their ids
 */
record ClicsObjects(
        ContestSnapshot snapshot,
        ClicsContest.Reader reader,
        Scoreboard board,
        Map<Endpoint, Map<String, String>> into) {

    /** The name of the zip that holds a submission's files. */
    static final String FILES = "files.zip";

    private static final String JAVA = "java";

    void addAll() {
        add(Endpoint.CONTEST, snapshot.id(), snapshot.schedule(), this::contest);
        for (JudgementType type : JudgementType.values()) {
            objects(Endpoint.JUDGEMENT_TYPES).put(type.name(), Json.line(type, JudgementType::write));
        }
        add(
                Endpoint.LANGUAGES,
                JAVA,
                "Java",
                (name, json) -> json.put("name", name)
                        .put("entry_point_required", false)
                        .put("extensions", List.of(JAVA)));
        if (isOrganiser() || snapshot.schedule().phase(snapshot.now()) != Schedule.Phase.WAITING) {
            snapshot.contest().problems().forEach(each -> add(Endpoint.PROBLEMS, each.label(), each, this::problem));
        }
        for (Entrant team : snapshot.teams()) {
            add(
                    Endpoint.TEAMS,
                    team.number(),
                    team,
                    (same, json) ->
                            json.put("label", Long.toString(team.number())).put("name", team.name()));
        }
        snapshot.counted().forEach(this::addSubmission);
        addClarifications();
        addAwards();
        objects(Endpoint.STATE)
                .put("", Json.line(ClicsState.of(snapshot.schedule(), snapshot.now()), ClicsState::write));
    }

    private void contest(Schedule schedule, Json json) throws IOException {
        Optional<Instant> end = schedule.end();
        Optional<Instant> freeze = schedule.frozenSince(snapshot.now())
                .or(() -> schedule.plannedFreeze().filter(snapshot.now()::isBefore))
                .or(() -> schedule.lastFreeze(snapshot.now()).map(Schedule.Freeze::since));
        Duration frozen =
                end.map(last -> Duration.between(freeze.orElse(last), last)).orElse(schedule.freezeLength());
        json.put("name", snapshot.contest().title())
                .put("start_time", Objects.toString(schedule.start(), null))
                .put("duration", ClicsState.relative(end.map(schedule::elapsed).orElse(schedule.length())))
                .put(
                        "scoreboard_freeze_duration",
                        frozen.isNegative() || frozen.isZero() ? null : ClicsState.relative(frozen))
                .put("scoreboard_type", byScore() ? "score" : "pass-fail");
        if (!byScore()) {
            json.put("penalty_time", Cell.PENALTY_MINUTES);
        }
    }

    private void problem(ContestProblem problem, Json json) throws IOException {
        json.put("label", problem.label())
                .put("name", problem.statement(Language.ENGLISH).title())
                .put("ordinal", snapshot.contest().problems().indexOf(problem) + 1)
                .put(
                        "time_limit",
                        BigDecimal.valueOf(problem.asJudged().limits().time().toMillis(), 3))
                .put("test_data_count", problem.asJudged().tests().size());
        if (byScore()) {
            json.put("max_score", Judgement.points(Judgement.FULL));
        }
    }

    private void addSubmission(StoredSubmission submission) {
        String id = Long.toString(submission.number());
        List<String> files =
                isOrganiser() ? List.of("contests/" + snapshot.id() + "/submissions/" + id + "/files") : List.of();
        add(
                Endpoint.SUBMISSIONS,
                id,
                submission,
                (same, json) -> times("", submission.arrived(), json)
                        .put("language_id", JAVA)
                        .put("problem_id", submission.problem())
                        .put("team_id", Long.toString(submission.owner()))
                        .put("entry_point", null)
                        .objects(
                                "files",
                                files,
                                (href, to) -> to.put("href", href)
                                        .put("filename", FILES)
                                        .put("mime", "application/zip")));
        Judgement judgement = submission.judgement();
        boolean isHidden = board.freeze()
                .filter(since -> !submission.arrived().isBefore(since))
                .isPresent();
        if (judgement == null || judgement.verdict() == Verdict.JE || isHidden) {
            return;
        }
        add(Endpoint.JUDGEMENTS, id, judgement, (same, json) -> {
            json.put("submission_id", id)
                    .put(
                            "judgement_type_id",
                            JudgementType.of(judgement, snapshot.contest().ranking())
                                    .name());
            times("start_", submission.arrived(), json);
            times("end_", requireNonNullElse(submission.judged(), submission.arrived()), json);
            if (byScore()) {
                json.put("score", Judgement.points(judgement.score()));
            }
        });
    }

    private void addClarifications() {
        for (Announcement each : snapshot.announcements()) {
            add(
                    Endpoint.CLARIFICATIONS,
                    "announcement-" + each.number(),
                    each,
                    (same, json) -> times("", each.time(), json).put("text", each.text()));
        }
        for (Clarification asked : snapshot.clarifications()) {
            String asker = known(Endpoint.TEAMS, Long.toString(asked.asker()));
            String question = "question-" + asked.number();
            if (isOrganiser() && asker != null) {
                add(
                        Endpoint.CLARIFICATIONS,
                        question,
                        asked,
                        (same, json) -> times("", asked.asked(), json)
                                .put("from_team_id", asker)
                                .put("problem_id", known(Endpoint.PROBLEMS, asked.problem()))
                                .put("text", asked.question()));
            }
            Clarification.Reply reply = asked.reply();
            if (reply != null && (asked.isPublic() || known(Endpoint.CLARIFICATIONS, question) != null)) {
                // The public has no question to read it with.
                String quoted = asked.isPublic() ? asked.question().replaceAll("(?m)^", "> ") + "\n\n" : "";
                add(
                        Endpoint.CLARIFICATIONS,
                        "answer-" + asked.number(),
                        reply,
                        (same, json) -> times("", reply.time(), json)
                                .put("to_team_id", asked.isPublic() ? null : asker)
                                .put("reply_to_id", known(Endpoint.CLARIFICATIONS, question))
                                .put("problem_id", known(Endpoint.PROBLEMS, asked.problem()))
                                .put("text", quoted + reply.text()));
            }
        }
    }

    private void addAwards() {
        addAward(
                "winner",
                Message.of("contest.award.winner"),
                row -> row.rank() == 1 && row.totals().solved() > 0);
        for (String label :
                byScore() ? Set.<String>of() : objects(Endpoint.PROBLEMS).keySet()) {
            addAward(
                    "first-to-solve-" + label,
                    Message.of("contest.award.first", label),
                    row -> row.cells().stream().anyMatch(cell -> cell.problem().equals(label) && board.isFirst(cell)));
        }
    }

    private void addAward(String id, Message citation, Predicate<Scoreboard.Row> wins) {
        List<String> teams = board.contestants().stream()
                .filter(wins)
                .map(row -> Long.toString(row.entrant().number()))
                .toList();
        add(
                Endpoint.AWARDS,
                id,
                teams,
                (same, json) -> json.put("citation", citation).put("team_ids", teams));
    }

    private Json times(String prefix, Instant time, Json json) throws IOException {
        return json.put(prefix + "time", time.toString())
                .put(
                        prefix + "contest_time",
                        ClicsState.relative(snapshot.schedule().elapsed(time)));
    }

    private <T> void add(Endpoint endpoint, Object id, T value, Json.Fields<T> fields) {
        objects(endpoint)
                .put(
                        id.toString(),
                        Json.line(value, (same, json) -> fields.write(same, json.put("id", id.toString()))));
    }

    /** Returns an id only if this reader gets its object, since no reference may dangle. */
    private @Nullable String known(Endpoint endpoint, @Nullable String id) {
        return objects(endpoint).containsKey(id) ? id : null;
    }

    private Map<String, String> objects(Endpoint endpoint) {
        return requireNonNull(into.get(endpoint));
    }

    private boolean isOrganiser() {
        return reader == ClicsContest.Reader.ORGANISER;
    }

    private boolean byScore() {
        return snapshot.contest().ranking() == Ranking.SCORE;
    }
}
