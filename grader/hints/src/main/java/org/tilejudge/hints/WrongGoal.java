package org.tilejudge.hints;

import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.tilejudge.api.Board;
import org.tilejudge.formats.Answer;
import org.tilejudge.formats.Layout;
import org.tilejudge.formats.Puzzle;
import org.tilejudge.formats.Replay;
import org.tilejudge.message.Message;
import org.tilejudge.puzzle.Parity;
import org.tilejudge.puzzle.Shape;
import org.tilejudge.puzzle.ShortestPaths;

/** Detects a wrong goal: the answers are all right for one goal that isn't the one asked for. */
final class WrongGoal implements BugDetector {

    @Override
    public List<Hint> explain(Evidence evidence) {
        if (evidence.failures().size() < ENOUGH) {
            return List.of();
        }
        return candidates(evidence).stream()
                .filter(own -> evidence.failures().stream()
                        .noneMatch(seen -> seen.puzzle().goal().equals(own)))
                .filter(own -> evidence.results().stream().allMatch(seen -> isRightFor(own, seen)))
                .flatMap(own -> hint(own, evidence).stream())
                .limit(1)
                .toList();
    }

    /** Wherever its own moves end, and the goals that books and other judges use. */
    private static List<Board> candidates(Evidence evidence) {
        Board goal = evidence.scope().goal();
        Shape shape = Shape.of(goal);
        ProbeResult example = evidence.example();
        Stream<Board> known = Stream.of(List.of(goal), shape.usualGoals(), List.of(transposed(goal)))
                .flatMap(List::stream);
        return Stream.concat(
                        example
                                .moves()
                                .map(path -> Replay.of(example.puzzle(), path).reached())
                                .stream(),
                        known)
                .filter(board -> Shape.of(board).equals(shape))
                .distinct()
                .toList();
    }

    private static boolean isRightFor(Board own, ProbeResult seen) {
        Puzzle puzzle = new Puzzle(seen.puzzle().start(), own);
        if (seen.refuses()) {
            return !Parity.reachable(puzzle.start(), own);
        }
        if (seen.answer() instanceof Answer.Length count) {
            return ShortestPaths.hasTable(own) && ShortestPaths.distance(puzzle).equals(OptionalInt.of(count.length()));
        }
        return seen.moves()
                .map(path -> Replay.of(puzzle, path).solves())
                .orElse(!seen.failed() && puzzle.equals(seen.puzzle()));
    }

    private static Optional<Hint> hint(Board own, Evidence evidence) {
        Board goal = evidence.scope().goal();
        Cause cause = own.equals(transposed(goal)) ? Cause.ROWS_AND_COLUMNS : Cause.FIXED_GOAL;
        Optional<ProbeResult> answered = evidence.failures().stream()
                .filter(failure -> !failure.refuses())
                .findFirst();
        if (answered.isPresent()) {
            return Optional.of(Hint.of(
                    cause,
                    Message.of(
                            "hints.evidence.other-goal",
                            evidence.name(answered.get()),
                            answered.get().quoted(),
                            evidence.results().size(),
                            Layout.compact(own))));
        }
        // Many bugs refuse every board. Only this one takes the other goal for solved, and its neighbour for one move.
        List<ProbeResult> controls = evidence.probing()
                .control(Stream.of(own, own.move(own.moves().get(0)))
                        .map(start -> new Probe(new Puzzle(start, goal), null, null))
                        .toList());
        return controls.size() == 2
                        && controls.get(0).claims(0)
                        && controls.get(1).claims(1)
                ? Optional.of(Hint.of(
                        cause,
                        Message.of(
                                "hints.evidence.other-goal-refused",
                                evidence.failures().size(),
                                Layout.compact(own))))
                : Optional.empty();
    }

    private static Board transposed(Board board) {
        int[] byColumns = IntStream.range(0, board.tiles().length)
                .map(cell -> board.tile(cell % board.rows(), cell / board.rows()))
                .toArray();
        return Board.of(board.rows(), board.columns(), byColumns);
    }
}
