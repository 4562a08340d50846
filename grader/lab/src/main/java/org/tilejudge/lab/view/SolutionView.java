package org.tilejudge.lab.view;

import static java.util.Objects.requireNonNullElse;

import java.io.IOException;
import java.util.List;
import org.tilejudge.api.Board;
import org.tilejudge.api.Move;
import org.tilejudge.formats.Layout;
import org.tilejudge.formats.Letters;
import org.tilejudge.lab.NodeCount;
import org.tilejudge.lab.Solution;
import org.tilejudge.support.Texts;
import org.tilejudge.view.BoardRow;
import org.tilejudge.view.Figures;
import org.tilejudge.view.Json;
import org.tilejudge.view.Screen;
import org.tilejudge.view.Table;

/** One solution, board by board. */
public record SolutionView(Solution solution) {

    private static final int BOARDS_A_ROW = 8;
    private static final int CAPTION_WIDTH = 8;
    private static final int MOST_BOARDS = 25 * BOARDS_A_ROW;

    /** Prints it for a person. */
    public void print(Screen screen) {
        List<Board> boards = solution.boards();
        List<Move> moves = requireNonNullElse(solution.moves(), List.of());
        for (int first = 0; first < Math.min(boards.size(), MOST_BOARDS); first += BOARDS_A_ROW) {
            BoardRow row = new BoardRow();
            for (int step = first; step < Math.min(boards.size(), first + BOARDS_A_ROW); step++) {
                row.add(
                        Table.left(
                                screen.language()
                                        .translate(step == 0 ? "start" : step + " " + Texts.word(moves.get(step - 1))),
                                CAPTION_WIDTH),
                        boards.get(step));
            }
            row.print(screen, "");
            screen.line("");
        }
        if (boards.size() > MOST_BOARDS) {
            screen.line("and " + Figures.whole(boards.size() - MOST_BOARDS) + " more boards")
                    .line("");
        }
        if (solution.trace() != null) {
            new TraceView(solution.trace()).print(screen);
        }
        Screen.Tone unlessFailed = solution.isOptimal() ? Screen.Tone.GOOD : Screen.Tone.MIXED;
        screen.line(solution.failure() != null ? Screen.Tone.BAD : unlessFailed, solution.solver() + ": " + outcome());
        if (!moves.isEmpty()) {
            screen.line(Texts.clip(Letters.write(moves), MOST_BOARDS));
        }
        if (solution.failure() == null) {
            screen.line(Screen.Tone.FAINT, effort());
        }
    }

    /** Writes the fields. */
    public void write(Json json) throws IOException {
        List<Move> moves = solution.moves();
        NodeCount nodes = solution.nodes();
        json.put("solver", solution.solver())
                .put("board", Layout.compact(solution.puzzle().start()))
                .put("goal", Layout.compact(solution.puzzle().goal()))
                .put("moves", moves == null ? null : Letters.write(moves))
                .put("length", moves == null ? null : moves.size())
                .put("optimalLength", solution.optimalLength())
                .put("optimal", solution.isOptimal())
                .put("expanded", nodes == null ? null : nodes.expanded())
                .put("generated", nodes == null ? null : nodes.generated())
                .put(
                        "cpuMillis",
                        solution.failure() != null ? null : solution.cpu().toMillis())
                .put(
                        "memoryBytes",
                        solution.failure() != null ? null : solution.memory().bytes())
                .object("failure", solution.failure(), Failures::write)
                .object("trace", solution.trace(), (trace, into) -> new TraceView(trace).write(into));
    }

    /** Says in a few words what came of it. */
    public String outcome() {
        if (solution.failure() != null) {
            return "failed on " + Failures.describe(solution.failure());
        }
        if (solution.moves() == null) {
            return "no moves lead from this board to the goal";
        }
        return Texts.count(solution.moves().size(), "move")
                + (solution.isOptimal() ? ", optimal" : ", not optimal: " + solution.optimalLength() + " will do");
    }

    /** Says what it cost. */
    public String effort() {
        NodeCount nodes = solution.nodes();
        String counted = nodes == null
                ? "no nodes reported"
                : Figures.whole(nodes.expanded()) + " nodes expanded, " + Figures.whole(nodes.generated())
                        + " generated";
        return counted + ", " + Figures.time(solution.cpu()) + ", " + Figures.memory(solution.memory());
    }
}
