package org.tilejudge.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.BufferedReader;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import org.tilejudge.api.Board;
import org.tilejudge.formats.Layout;
import org.tilejudge.formats.Puzzle;
import org.tilejudge.message.InputException;
import org.tilejudge.message.Message;
import org.tilejudge.puzzle.PatternSearch;
import org.tilejudge.puzzle.ShortestPaths;
import org.tilejudge.support.InputErrors;
import org.tilejudge.support.Texts;
import org.tilejudge.view.Json;

/** Looks distances up. */
final class DistanceCommand implements Command {

    private static final int UNREACHABLE = -1;

    private record Row(Puzzle puzzle, int distance) {}

    @Override
    public Manual manual() {
        return new Manual(
                "distance",
                "[BOARD...]",
                Message.of("cli.distance.summary"),
                Message.of("cli.distance.details", PatternSearch.MOST_CELLS, BoardArguments.DETAILS),
                List.of(Flags.GOAL, Flags.JSON),
                List.of("distance 867254301", "distance 283164705 --goal 123804765", "distance < boards.txt"));
    }

    @Override
    public Exit run(Call call) {
        Optional<Board> goal = call.value(Flags.GOAL, BoardArguments::parse);
        List<Row> rows = new ArrayList<>();
        Consumer<Row> sink =
                call.has(Flags.JSON) ? rows::add : row -> call.terminal().out().println(row.distance());
        if (call.operands().isEmpty()) {
            readLines(call.terminal(), line -> sink.accept(row(line, goal)));
        } else {
            BoardArguments.typed(call.operands()).stream()
                    .map(board -> row(board, goal))
                    .toList()
                    .forEach(sink);
        }
        call.answer(rows, (all, json) -> json.objects("boards", all, DistanceCommand::write), (none, screen) -> {});
        return Exit.DONE;
    }

    private static Row row(String board, Optional<Board> goal) {
        Puzzle puzzle = BoardArguments.puzzle(board, goal);
        return new Row(puzzle, ShortestPaths.distance(puzzle).orElse(UNREACHABLE));
    }

    private static void readLines(Terminal terminal, Consumer<String> each) {
        int number = 0;
        try {
            BufferedReader lines = new BufferedReader(Texts.reader(terminal.in(), UTF_8));
            for (String line = lines.readLine(); line != null; line = lines.readLine()) {
                number++;
                if (!line.isBlank()) {
                    each.accept(line);
                }
                // Whoever waits for this answer before writing the next board must get it now.
                if (!lines.ready()) {
                    terminal.out().flush();
                }
            }
        } catch (InputException e) {
            throw new InputException(Message.of("cli.line", number, e.reason()), e);
        } catch (IOException e) {
            throw InputErrors.unusable("stdin", e);
        }
    }

    private static void write(Row row, Json json) throws IOException {
        json.put("board", Layout.compact(row.puzzle().start()))
                .put("goal", Layout.compact(row.puzzle().goal()))
                .put("distance", row.distance());
    }
}
