package org.tilejudge.judge.internal.auto;

import static java.util.stream.Collectors.joining;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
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
record Confirmation(Trials trials, RunDescription run, Board goal) {
    /** A program that is slow, or fails on some near boards, is to get its marks for the others. */
    private static final int LEAST_RIGHT = 2;

    /** Words such as "left to right" make a path of so many. */
    private static final int MOST_STRAY_MOVES = 4;

    private static final int MOST_ANSWER_FILES = 3;
    private static final Pattern PHRASE = Pattern.compile("\\p{L}[^\\d\n]{2,58}[\\p{L}]|\\p{IsHan}{2}");

    /** Looks on stdout and in the files that the call wrote. A path goes before a count, which can't be replayed. */
    Optional<RunDescription> of(Dialogue first) {
        Puzzle puzzle = TrialBoards.first(goal);
        List<Dialogue> places = Stream.concat(
                        Stream.of(first),
                        first.files(Observation.FileUsed.Use.WRITTEN).stream()
                                .filter(RunKeys::isAPath)
                                .limit(MOST_ANSWER_FILES)
                                .map(file -> trials.call(run.withOutput(new Output(Form.ANY, file, "", "")), puzzle)))
                .toList();
        List<Output> outputs = new ArrayList<>();
        places.forEach(place -> place.reader(puzzle)
                .formsOfPath()
                .forEach(form -> outputs.add(new Output(form, place.output().file(), "", ""))));
        places.forEach(place -> PrintedCount.linesFor(distance(puzzle), AnswerReader.plain(place.answerText()))
                .forEach(line ->
                        outputs.add(new Output(Form.COUNT, place.output().file(), line, ""))));
        Map<List<Object>, Dialogue> calls = new HashMap<>();
        for (Output output : outputs) {
            RunDescription reading = run.withOutput(output);
            if (holds(
                    output,
                    further -> calls.computeIfAbsent(
                            List.of(output.file(), further), key -> trials.call(reading, further)))) {
                return Optional.of(withItsGoal(withItsWordsForUnsolvable(
                        reading,
                        places.stream()
                                .filter(place -> place.output().file().equals(output.file()))
                                .toList())));
            }
        }
        return Optional.empty();
    }

    /** One list of boards that is no path shows that these are the boards that it visits. */
    private boolean holds(Output output, Function<Puzzle, Dialogue> call) {
        int right = 0;
        for (Puzzle puzzle : TrialBoards.further(goal)) {
            Dialogue dialogue = call.apply(puzzle);
            if (!dialogue.run().ending().kind().leavesWorkerUsable()) {
                // The other boards are farther still.
                break;
            }
            Reading reading = dialogue.reader(puzzle).read(output);
            if (dialogue.hasEnded() && isRight(reading, puzzle)) {
                right++;
            } else if (dialogue.hasEnded() && (output.form() == Form.COUNT || reading instanceof Reading.BrokenRun)) {
                return false;
            }
        }
        return right >= LEAST_RIGHT;
    }

    private RunDescription withItsGoal(RunDescription found) {
        boolean takesAny = Placeholders.in(found).contains(Placeholders.Role.GOAL)
                && TrialBoards.forOtherGoals(goal).stream()
                        .allMatch(puzzle -> isRight(trials.call(found, puzzle).read(puzzle), puzzle));
        return takesAny ? found : found.withGoal(goal);
    }

    /**
     * A program that has none of the usual words may have its own, in any language. They are the first that it prints
     * for an unsolvable board and didn't for the first board.
     */
    private RunDescription withItsWordsForUnsolvable(RunDescription found, List<Dialogue> solvable) {
        Puzzle puzzle = TrialBoards.unsolvable(goal);
        Dialogue dialogue = trials.call(found, puzzle);
        String always =
                AnswerReader.plain(solvable.stream().map(Dialogue::remarks).collect(joining("\n")));
        Reading reading = dialogue.read(puzzle);
        boolean isUnderstood = reading instanceof Reading.Answered answered
                && answered.answer() instanceof Answer.Unreachable
                && !Unsolvable.isSaid(always, "");
        boolean gaveAPath =
                new AnswerReader(puzzle, dialogue.remarks(), "").longestPath().played() > MOST_STRAY_MOVES;
        if (isUnderstood
                || gaveAPath
                || !dialogue.run().ending().kind().leavesWorkerUsable()
                || !dialogue.run().stderr().isBlank()) {
            return found;
        }
        List<String> own = PHRASE.matcher(AnswerReader.plain(dialogue.remarks()))
                .results()
                .map(MatchResult::group)
                .filter(phrase -> !Unsolvable.isSaid(always, phrase))
                .sorted(Comparator.comparing(phrase -> !Unsolvable.isSaid(phrase, "")))
                .toList();
        Output output = found.output();
        return own.isEmpty()
                ? found
                : found.withOutput(new Output(output.form(), output.file(), output.countLine(), own.get(0)));
    }

    private static boolean isRight(Reading reading, Puzzle puzzle) {
        return reading instanceof Reading.Answered answered
                && (answered.solves(puzzle) || answered.answer().equals(new Answer.Length(distance(puzzle))));
    }

    private static int distance(Puzzle puzzle) {
        return ShortestPaths.distance(puzzle).orElseThrow();
    }
}
