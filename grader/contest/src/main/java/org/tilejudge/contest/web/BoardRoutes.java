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
    private final ContestContext context;

    /** Everybody asks for the same table every few seconds. */
    private final Map<TableKey, String> tables = new LruMap<>(2 * Language.values().length);

    private record TableKey(Scoreboard board, Language language) {}

    BoardRoutes(ContestContext context) {
        this.context = context;
    }

    List<Route> routes() {
        return List.of(
                Route.get("/board", Route.Access.AUDIENCE, request -> show(request, context.publicBoard())),
                Route.get("/organiser/board", Route.Access.ORGANISER, request -> show(request, context.trueBoard())));
    }

    private void show(WebRequest request, Scoreboard board) {
        boolean wall = request.http().queryParam("wall") != null;
        request.page("board", Map.of("board", board, "table", table(request, board), "wall", wall));
    }

    private synchronized String table(WebRequest request, Scoreboard board) {
        return tables.computeIfAbsent(
                new TableKey(board, request.language()), key -> request.render("standings", Map.of("board", board)));
    }
}
