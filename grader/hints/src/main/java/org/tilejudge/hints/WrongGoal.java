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
import org.tilejudge.puzzle.Parity;
import org.tilejudge.puzzle.Shape;
import org.tilejudge.puzzle.ShortestPaths;

/** The answers are all right for one goal that isn't the one asked for. */
final class WrongGoal implements BugDetector {
    private static final Board RING = Board.parse("123804765");

    @Override
    public List<Hint> explain(Evidence inquiry) {
        if (inquiry.failures().size() < ENOUGH) {
            return List.of();
        }
        return candidates(inquiry).stream()
                .filter(own -> inquiry.failures().stream()
                        .noneMatch(seen -> seen.puzzle().goal().equals(own)))
                .filter(own -> inquiry.sightings().stream().allMatch(seen -> isRightFor(own, seen)))
                .flatMap(own -> hint(own, inquiry).stream())
                .limit(1)
                .toList();
    }

    /** Wherever its own moves end, and the goals that books and other judges use. */
    private static List<Board> candidates(Evidence inquiry) {
        Board goal = inquiry.scope().goal();
        Shape shape = Shape.of(goal);
        ProbeResult example = inquiry.example();
        Stream<Board> known = Stream.of(
                goal,
                shape.goal(),
                Board.of(
                        shape.rows(),
                        shape.columns(),
                        IntStream.range(0, shape.cells()).toArray()),
                RING,
                transposed(goal));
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

    private static Optional<Hint> hint(Board own, Evidence inquiry) {
        Board goal = inquiry.scope().goal();
        Cause cause = own.equals(transposed(goal)) ? Cause.ROWS_AND_COLUMNS : Cause.FIXED_GOAL;
        Optional<ProbeResult> answered = inquiry.failures().stream()
                .filter(failure -> !failure.refuses())
                .findFirst();
        if (answered.isPresent()) {
            return Optional.of(Hint.of(
                    cause,
                    "For {0} it answers {1}. That, and all {#2} answers, would be right if the goal were {3}.",
                    inquiry.name(answered.get()),
                    answered.get().quoted(),
                    inquiry.sightings().size(),
                    Layout.compact(own)));
        }
        // Many bugs refuse every board. Only this one takes the other goal for solved, and its neighbour for one move.
        List<ProbeResult> controls =
                inquiry.control(Stream.of(own, own.move(own.moves().get(0)))
                        .map(start -> new Probe(new Puzzle(start, goal), null, null))
                        .toList());
        return controls.size() == 2
                        && controls.get(0).claims(0)
                        && controls.get(1).claims(1)
                ? Optional.of(Hint.of(
                        cause,
                        "It finds no path from any of {#0} boards near the goal, but takes {1} for solved.",
                        inquiry.failures().size(),
                        Layout.compact(own)))
                : Optional.empty();
    }

    private static Board transposed(Board board) {
        int[] byColumns = IntStream.range(0, board.tiles().length)
                .map(cell -> board.tile(cell % board.rows(), cell / board.rows()))
                .toArray();
        return Board.of(board.rows(), board.columns(), byColumns);
    }
}
