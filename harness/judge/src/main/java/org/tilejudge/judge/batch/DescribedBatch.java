package org.tilejudge.judge.batch;

import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Predicate;
import org.tilejudge.api.Board;
import org.tilejudge.formats.Answer;
import org.tilejudge.formats.Format;
import org.tilejudge.formats.Layout;
import org.tilejudge.formats.Notation;
import org.tilejudge.formats.Puzzle;
import org.tilejudge.judge.Size;
import org.tilejudge.judge.Verdict;
import org.tilejudge.judge.internal.answer.Reading;
import org.tilejudge.judge.internal.call.DescribedCall;
import org.tilejudge.judge.internal.call.Dialogue;
import org.tilejudge.judge.internal.sandbox.RunLimits;
import org.tilejudge.worker.wire.Ending;
import org.tilejudge.worker.wire.Nodes;
import org.tilejudge.worker.wire.Observation;

/** Runs a described program on a list of boards, with one call for each. */
record DescribedBatch(DescribedCall call, RunLimits runLimits, Board goal) {

    /** Returns the format in which a program that reads a whole input gets a board of a batch. */
    static Format formatFor(Board goal) {
        return new Format(Layout.START_AND_GOAL, Notation.COUNT_AND_MOVES, "-1", goal);
    }

    BatchRunner.Cost solve(List<Board> boards, Consumer<BoardResult> each, Predicate<BoardFailure> goesOnAfter) {
        Format format = formatFor(goal);
        Duration cpu = Duration.ZERO;
        long memory = 0;
        for (Board board : boards) {
            Puzzle puzzle = new Puzzle(board, goal);
            Dialogue dialogue = call.on(puzzle, format);
            cpu = cpu.plus(dialogue.run().usage().cpu());
            memory = Math.max(memory, dialogue.run().usage().memoryBytes());
            BoardResult result = checked(puzzle, dialogue);
            each.accept(result);
            if (result instanceof BoardResult.Lost lost && !goesOnAfter.test(lost.failure())) {
                break;
            }
        }
        return new BatchRunner.Cost(cpu, new Size(memory));
    }

    private BoardResult checked(Puzzle puzzle, Dialogue dialogue) {
        if (runLimits.endedLate(dialogue.run())) {
            return new BoardResult.Lost(BoardFailure.of(puzzle, runLimits.failure(Ending.of(Ending.Kind.OUT_OF_TIME))));
        }
        if (!dialogue.hasEnded()) {
            return new BoardResult.Lost(BoardFailure.of(puzzle, runLimits.failure(dialogue.ending())));
        }
        Reading reading = dialogue.read(puzzle);
        if (!(reading instanceof Reading.Answered answered)) {
            return new BoardResult.Lost(BoardFailure.of(puzzle, Verdict.WA, reading.remark()));
        }
        return BoardResult.of(
                puzzle,
                answered.answer(),
                new Observation.Solved(
                        answered.answer() instanceof Answer.Moves path ? Optional.of(path.moves()) : Optional.empty(),
                        dialogue.run().usage().cpu(),
                        Nodes.NONE,
                        dialogue.observed()
                                .stepReport()
                                .map(Observation.StepReport::steps)
                                .orElse(0L)));
    }
}
