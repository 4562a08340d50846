package org.tilejudge.lab.view;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import java.io.IOException;
import java.util.List;
import org.tilejudge.api.Board;
import org.tilejudge.api.Move;
import org.tilejudge.formats.Layout;
import org.tilejudge.formats.Letters;
import org.tilejudge.judge.search.Algorithm;
import org.tilejudge.lab.NodeCount;
import org.tilejudge.lab.Solution;
import org.tilejudge.message.Message;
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
                Message caption = step == 0
                        ? Message.of("lab.solve.start")
                        : Message.of("lab.solve.step", step, Message.of("lab.move." + Texts.word(moves.get(step - 1))));
                row.add(Message.verbatim(Table.left(caption.in(screen.language()), CAPTION_WIDTH)), boards.get(step));
            }
            row.print(screen, "");
            screen.line("");
        }
        if (boards.size() > MOST_BOARDS) {
            screen.line(Message.of("lab.solve.more-boards", Figures.whole(boards.size() - MOST_BOARDS)))
                    .line("");
        }
        if (solution.trace() != null) {
            new TraceView(solution.trace()).print(screen, solution.nodes());
        }
        Screen.Tone unlessFailed = solution.isOptimal() ? Screen.Tone.GOOD : Screen.Tone.MIXED;
        screen.line(
                solution.failure() != null ? Screen.Tone.BAD : unlessFailed,
                outcome().at(solution.solver()));
        if (!moves.isEmpty()) {
            screen.line(Texts.clip(Letters.write(moves), MOST_BOARDS));
        }
        if (solution.failure() == null) {
            screen.line(Screen.Tone.FAINT, effort());
        }
        if (solution.algorithm() != Algorithm.UNKNOWN) {
            screen.line(
                    Screen.Tone.FAINT,
                    Message.of("lab.solve.algorithm", solution.algorithm().title()));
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
                .put("algorithm", Texts.word(solution.algorithm()))
                .put("expanded", nodes == null ? null : nodes.expanded())
                .put("generated", nodes == null ? null : nodes.generated())
                .put(
                        "cpuMillis",
                        solution.failure() != null ? null : solution.cpu().toMillis())
                .put(
                        "memoryBytes",
                        solution.memory() == null ? null : solution.memory().bytes())
                .object("failure", solution.failure(), Failures::write)
                .object("trace", solution.trace(), (trace, into) -> new TraceView(trace).write(into));
    }

    /** Returns the result in a few words. */
    public Message outcome() {
        if (solution.failure() != null) {
            // Under a drill's limit on depth, it may be right to give no path where there is one.
            return solution.failure().verdict().passed()
                    ? solution.failure().message()
                    : Message.of("lab.solve.failed", Failures.describe(solution.failure()));
        }
        if (solution.moves() == null) {
            return Message.of("lab.solve.unreachable");
        }
        return solution.isOptimal()
                ? Message.of("lab.solve.optimal", solution.moves().size())
                : Message.of("lab.solve.longer", solution.moves().size(), requireNonNull(solution.optimalLength()));
    }

    /** Returns the nodes, time and memory that it took. */
    public Message effort() {
        NodeCount nodes = solution.nodes();
        String time = Figures.time(solution.cpu());
        Message memory = solution.memory() == null
                ? Message.of("lab.solve.no-memory")
                : Message.of("lab.solve.memory", Figures.liveMemory(solution.memory()));
        return nodes == null
                ? Message.of("lab.solve.no-nodes", time, memory)
                : Message.of(
                        "lab.solve.nodes",
                        Figures.whole(nodes.expanded()),
                        Figures.whole(nodes.generated()),
                        time,
                        memory);
    }
}
