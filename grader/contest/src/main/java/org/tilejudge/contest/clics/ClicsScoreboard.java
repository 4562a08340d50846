package org.tilejudge.contest.view;

import java.io.IOException;
import java.math.BigDecimal;
import java.time.Duration;
import java.time.Instant;
import java.util.Locale;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.tilejudge.contest.board.Cell;
import org.tilejudge.contest.board.Scoreboard;
import org.tilejudge.contest.board.Totals;
import org.tilejudge.contest.model.Judgement;
import org.tilejudge.contest.model.Ranking;
import org.tilejudge.contest.model.Schedule;
import org.tilejudge.view.Json;

/** A board in the scoreboard format of the CLICS Contest API, 2023-06, which has no place for pace-setters. */
public record ClicsJson(Ranking ranking, Schedule schedule, Instant now, Scoreboard board) {
    /** Writes the fields, and beside them the teams' names, which CLICS keeps elsewhere. */
    public void write(Json json) throws IOException {
        json.put("time", now.toString())
                .put("contest_time", relative(schedule.elapsed(now)))
                .object("state", schedule, this::state)
                .objects("rows", board.contestants(), this::row)
                .objects(
                        "teams",
                        board.contestants(),
                        (row, team) -> team.put("id", teamId(row))
                                .put("name", row.entrant().name()));
    }

    static String relative(Duration time) {
        Duration size = time.abs();
        return String.format(
                Locale.ROOT,
                "%s%d:%02d:%02d.%03d",
                time.isNegative() ? "-" : "",
                size.toHours(),
                size.toMinutesPart(),
                size.toSecondsPart(),
                size.toMillisPart());
    }

    private void state(Schedule times, Json json) throws IOException {
        Optional<Instant> frozen = times.frozenSince(now);
        json.put("started", past(times.start()))
                .put("frozen", past(frozen.orElse(times.frozen())))
                .put("ended", past(times.end().orElse(null)))
                .put("thawed", frozen.isPresent() ? null : past(times.thawed()))
                .put("finalized", null)
                .put("end_of_updates", null);
    }

    private void row(Scoreboard.Row row, Json json) throws IOException {
        json.put("rank", row.rank())
                .put("team_id", teamId(row))
                .object("score", row.totals(), this::score)
                .objects("problems", row.cells(), this::cell);
    }

    private void score(Totals totals, Json json) throws IOException {
        if (ranking == Ranking.ICPC) {
            json.put("num_solved", totals.solved()).put("total_time", totals.penalty());
        } else {
            json.put("score", Judgement.points(totals.score()));
        }
        if (totals.solved() > 0) {
            json.put("time", totals.last());
        }
    }

    private void cell(Cell cell, Json json) throws IOException {
        Cell.Best best = cell.best();
        BigDecimal points = Judgement.points(best == null ? 0 : best.score());
        json.put("problem_id", cell.problem()).put("num_judged", cell.judged()).put("num_pending", cell.pending());
        if (ranking == Ranking.ICPC) {
            json.put("solved", best != null);
        } else {
            json.put("score", points);
        }
        if (best != null && (ranking == Ranking.ICPC || points.signum() > 0)) {
            json.put("time", best.minute());
        }
    }

    private @Nullable String past(@Nullable Instant time) {
        return time == null || time.isAfter(now) ? null : time.toString();
    }

    private static String teamId(Scoreboard.Row row) {
        return Long.toString(row.entrant().number());
    }
}
