package org.tilejudge.worker.driver;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.InputStreamReader;
import java.io.OutputStream;
import java.nio.ByteBuffer;
import java.util.List;
import java.util.Optional;
import org.tilejudge.api.Move;
import org.tilejudge.api.SearchListener;
import org.tilejudge.api.Solver;
import org.tilejudge.formats.Format;
import org.tilejudge.formats.Letters;
import org.tilejudge.formats.Notation;
import org.tilejudge.formats.Puzzle;
import org.tilejudge.formats.PuzzleReader;
import org.tilejudge.formats.Replay;
import org.tilejudge.message.Message;
import org.tilejudge.worker.context.RunContext;
import org.tilejudge.worker.observe.SearchRecorder;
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
    public void drive(SubmissionCaller caller) throws Exception {
        RunContext context = caller.context();
        Format format = task.format();
        PuzzleReader puzzles =
                new PuzzleReader(format, new InputStreamReader(context.console().reserveStdin(), UTF_8));
        OutputStream answers = context.console().reserveStdout();
        SearchRecorder recorder = SearchRecorder.current();
        SearchListener listener = recorder == null ? null : recorder.listener();
        Solver solver = caller.instantiate(Solver.class);
        for (Puzzle next = puzzles.next(); next != null && context.ending() == null; next = puzzles.next()) {
            Puzzle puzzle = next;
            caller.report(new Reply.NextCall());
            Optional<List<Move>> moves = caller.solution(() -> listener == null
                    ? solver.solve(puzzle.start(), puzzle.goal())
                    : solver.solve(puzzle.start(), puzzle.goal(), listener));
            // Where only the length is printed, no checker will see the moves.
            if (format.notation() == Notation.LENGTH
                    && moves.isPresent()
                    && !Replay.of(puzzle, moves.get()).solves()) {
                List<Move> shown = moves.get()
                        .subList(0, Math.min(MOST_SHOWN_MOVES, moves.get().size()));
                context.end(Ending.of(Ending.Kind.WRONG_MOVES, Message.verbatim(Letters.write(shown))));
            }
            answers.write((format.writeAnswer(moves) + "\n").getBytes(UTF_8));
        }
        // Unlike a program, a Solver is done when it has answered, whatever threads it leaves.
        context.end(context.finish());
    }
}
