package org.tilejudge.contest.clics;

import java.io.IOException;
import java.math.BigDecimal;
import java.time.Instant;
import org.tilejudge.contest.board.Cell;
import org.tilejudge.contest.board.Scoreboard;
import org.tilejudge.contest.board.Totals;
import org.tilejudge.contest.model.Judgement;
import org.tilejudge.contest.model.Ranking;
import org.tilejudge.contest.model.Schedule;
import org.tilejudge.view.Json;

/** A board in the scoreboard format of the CLICS Contest API, 2023-06, which has no place for pace-setters. */
public record ClicsScoreboard(Ranking ranking, Schedule schedule, Instant now, Scoreboard board) {
    /** Writes the fields, and beside them the teams' names, which CLICS keeps elsewhere. */
    public void writeWithTeams(Json json) throws IOException {
        write(json);
        json.objects(
                "teams",
                board.contestants(),
                (row, team) ->
                        team.put("id", teamId(row)).put("name", row.entrant().name()));
    }

    void write(Json json) throws IOException {
        json.put("time", now.toString())
                .put("contest_time", ClicsState.relative(schedule.elapsed(now)))
                .object("state", ClicsState.of(schedule, now), ClicsState::write)
                .objects("rows", board.contestants(), this::row);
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

    private static String teamId(Scoreboard.Row row) {
        return Long.toString(row.entrant().number());
    }
}
