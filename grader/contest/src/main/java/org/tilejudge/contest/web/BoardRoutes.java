package org.tilejudge.contest.web;

import java.util.List;
import java.util.Map;
import org.tilejudge.contest.board.Scoreboard;
import org.tilejudge.contest.service.ContestContext;
import org.tilejudge.message.Language;
import org.tilejudge.support.LruMap;

/**
 * The board as a page. {@code /board} is the public one whoever asks, since an organiser's browser drives the
 * projector.
 */
final class BoardRoutes {
    private final ContestContext venue;

    /** Everybody asks for the same table every few seconds. */
    private final Map<Drawn, String> tables = new LruMap<>(2 * Language.values().length);

    private record Drawn(Scoreboard board, Language language) {}

    BoardRoutes(ContestContext venue) {
        this.venue = venue;
    }

    List<Route> routes() {
        return List.of(
                Route.get("/board", Route.Access.AUDIENCE, visit -> show(visit, venue.publicBoard())),
                Route.get("/organiser/board", Route.Access.ORGANISER, visit -> show(visit, venue.trueBoard())));
    }

    private void show(WebRequest visit, Scoreboard board) {
        boolean wall = visit.http().queryParam("wall") != null;
        visit.page("board", Map.of("board", board, "table", table(visit, board), "wall", wall));
    }

    private synchronized String table(WebRequest visit, Scoreboard board) {
        return tables.computeIfAbsent(
                new Drawn(board, visit.language()), key -> visit.render("standings", Map.of("board", board)));
    }
}
