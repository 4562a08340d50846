package org.tilejudge.worker.driver;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.InputStreamReader;
import java.nio.ByteBuffer;
import java.util.List;
import java.util.Optional;
import org.tilejudge.api.Move;
import org.tilejudge.api.Solver;
import org.tilejudge.formats.Format;
import org.tilejudge.formats.Letters;
import org.tilejudge.formats.Notation;
import org.tilejudge.formats.Puzzle;
import org.tilejudge.formats.PuzzleReader;
import org.tilejudge.formats.Replay;
import org.tilejudge.message.Message;
import org.tilejudge.worker.stage.Stage;
import org.tilejudge.worker.wire.Ending;
import org.tilejudge.worker.wire.Reply;
import org.tilejudge.worker.wire.Task;

/** Reads puzzles from stdin in the problem's format, asks a {@link Solver} and prints its answers. */
record SolverDriver(Task.Solve task) implements Driver {

    private static final int MOST_SHOWN_MOVES = 1000;

    @Override
    public ByteBuffer stdin() {
        return task.input();
    }

    @Override
    public void drive(Calls calls) throws Exception {
        Stage stage = calls.stage();
        Format format = task.format();
        PuzzleReader puzzles =
                new PuzzleReader(format, new InputStreamReader(stage.console().reserveStdin(), UTF_8));
        Solver solver = calls.instantiate(Solver.class);
        for (Puzzle next = puzzles.next(); next != null && stage.ending() == null; next = puzzles.next()) {
            Puzzle puzzle = next;
            calls.report(new Reply.NextCall());
            Optional<List<Move>> moves = calls.solution(() -> solver.solve(puzzle.start(), puzzle.goal()));
            // Where only the length is printed, no checker will see the moves.
            if (format.notation() == Notation.LENGTH
                    && moves.isPresent()
                    && !Replay.of(puzzle, moves.get()).solves()) {
                List<Move> shown = moves.get()
                        .subList(0, Math.min(MOST_SHOWN_MOVES, moves.get().size()));
                stage.end(Ending.of(Ending.Kind.WRONG_MOVES, Message.verbatim(Letters.write(shown))));
            }
            stage.console().stdout().write((format.writeAnswer(moves) + "\n").getBytes(UTF_8));
        }
        // Unlike a program, a Solver is done when it has answered, whatever threads it leaves.
        stage.end(stage.finish());
    }
}
