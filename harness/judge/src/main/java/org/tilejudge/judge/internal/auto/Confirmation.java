package org.tilejudge.judge.internal.auto;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.tilejudge.api.Board;
import org.tilejudge.formats.Answer;
import org.tilejudge.formats.Puzzle;
import org.tilejudge.judge.RunDescription;
import org.tilejudge.judge.RunDescription.Form;
import org.tilejudge.judge.RunDescription.Output;
import org.tilejudge.judge.internal.answer.AnswerReader;
import org.tilejudge.judge.internal.answer.PrintedCount;
import org.tilejudge.judge.internal.answer.Reading;
import org.tilejudge.judge.internal.answer.Unsolvable;
import org.tilejudge.judge.internal.call.Dialogue;
import org.tilejudge.judge.run.Placeholders;
import org.tilejudge.judge.run.RunKeys;
import org.tilejudge.puzzle.ShortestPaths;
import org.tilejudge.worker.wire.Observation;

/** Turns a call that has answered one board into a description, if replay confirms it on boards that are new to it. */
final class Confirmation {
    /** A program that is slow, or fails on some near boards, is to get its marks for the others. */
    private static final int LEAST_RIGHT = 2;

    private static final int MOST_ANSWER_FILES = 3;

    private final Trials trials;
    private final RunDescription run;
    private final Board goal;
    private final Map<Call, Dialogue> calls = new HashMap<>();

    private record Call(Puzzle puzzle, String answerFile) {}

    Confirmation(Trials trials, RunDescription run, Board goal) {
        this.trials = trials;
        this.run = run;
        this.goal = goal;
    }

    /** Looks on stdout and in the files that the call wrote. A path goes before a count, which can't be replayed. */
    Optional<RunDescription> of(Dialogue first) {
        Puzzle puzzle = TrialBoards.first(goal);
        calls.put(new Call(puzzle, ""), first);
        List<Dialogue> places = Stream.concat(
                        Stream.of(first),
                        first.files(Observation.FileUsed.Use.WRITTEN).stream()
                                .filter(RunKeys::isAPath)
                                .limit(MOST_ANSWER_FILES)
                                .map(file -> call(puzzle, new Output(Form.ANY, file, "", ""))))
                .toList();
        List<Output> outputs = new ArrayList<>();
        places.forEach(place -> place.reader(puzzle)
                .formsOfPath()
                .forEach(form -> outputs.add(new Output(form, place.output().file(), "", ""))));
        places.forEach(place -> PrintedCount.linesFor(distance(puzzle), AnswerReader.plain(place.answerText()))
                .forEach(line ->
                        outputs.add(new Output(Form.COUNT, place.output().file(), line, ""))));
        for (Output output : outputs) {
            if (holds(output)) {
                boolean takesAny = takesAnyGoal(output);
                return Optional.of(run.withOutput(output).withGoal(takesAny ? null : goal))
                        .filter(found -> takesAny || endsAtTheGoal(output));
            }
        }
        return Optional.empty();
    }

    private boolean holds(Output output) {
        int right = 0;
        for (Puzzle puzzle : TrialBoards.further(goal)) {
            Dialogue dialogue = call(puzzle, output);
            if (!dialogue.run().ending().kind().leavesWorkerUsable()) {
                // The other boards are farther still.
                break;
            }
            if (dialogue.hasEnded() && refutes(dialogue, puzzle, output)) {
                return false;
            }
            right += isRight(puzzle, output) ? 1 : 0;
        }
        return right >= LEAST_RIGHT;
    }

    /**
     * Boards that are no path are those that it visits. Part of a path before a prompt shows that the call is cut
     * short. A count is worth nothing if it is ever wrong, or stands beside that many moves that fail.
     */
    private boolean refutes(Dialogue dialogue, Puzzle puzzle, Output output) {
        AnswerReader reader = dialogue.reader(puzzle);
        if (output.form() == Form.COUNT) {
            return !isRight(puzzle, output) || reader.hasWrongMoves(distance(puzzle));
        }
        Reading reading = reader.read(output);
        return reading instanceof Reading.BrokenRun
                || (dialogue.isWaiting()
                        && output.form() == Form.BOARDS
                        && reader.showsAMove()
                        && !isRight(puzzle, output));
    }

    private boolean takesAnyGoal(Output output) {
        return Placeholders.in(run).contains(Placeholders.Role.GOAL)
                && TrialBoards.forOtherGoals(goal).stream().allMatch(puzzle -> isRight(puzzle, output));
    }

    /**
     * Paths from afar may only pass through this board, or lack a last move beyond it. Then one of its neighbours lies
     * on the way to the true goal, and from there the program doesn't come back.
     */
    private boolean endsAtTheGoal(Output output) {
        return goal.moves().stream()
                .map(move -> new Puzzle(goal.move(move), goal))
                .allMatch(puzzle -> {
                    Dialogue dialogue = call(puzzle, output);
                    return isRight(puzzle, output) || !dialogue.hasEnded() || refuses(dialogue, output);
                });
    }

    /** It may refuse a solvable board, which is a bug to be marked. Only words that are new to this board tell. */
    private boolean refuses(Dialogue dialogue, Output output) {
        String always = call(TrialBoards.first(goal), output).remarks();
        return dialogue.remarks()
                .lines()
                .filter(line -> !always.contains(line))
                .map(AnswerReader::plain)
                .anyMatch(Unsolvable::isLikely);
    }

    private boolean isRight(Puzzle puzzle, Output output) {
        Dialogue dialogue = call(puzzle, output);
        return dialogue.hasEnded()
                && dialogue.reader(puzzle).read(output) instanceof Reading.Answered answered
                && (answered.solves(puzzle) || answered.answer().equals(new Answer.Length(distance(puzzle))));
    }

    private Dialogue call(Puzzle puzzle, Output output) {
        return calls.computeIfAbsent(
                new Call(puzzle, output.file()), first -> trials.call(run.withOutput(output), puzzle));
    }

    private static int distance(Puzzle puzzle) {
        return ShortestPaths.distance(puzzle).orElseThrow();
    }
}
