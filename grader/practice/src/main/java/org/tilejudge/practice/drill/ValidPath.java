package org.tilejudge.practice.drill;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.tilejudge.api.Move;
import org.tilejudge.formats.Letters;
import org.tilejudge.formats.Puzzle;
import org.tilejudge.formats.Replay;
import org.tilejudge.puzzle.ShortestPaths;

/**
 * Any moves that lead to the goal within a limit. They are replayed, since several paths are right.
 *
 * @param distance the fewest moves, which the limit is no less than
 */
record ValidPath(Puzzle puzzle, int distance, int limit) implements Expectation {

    private static final Pattern LETTERS = Pattern.compile("\"([udlrUDLR]*)\"");
    private static final Pattern CUT_SHORT = Pattern.compile("\"[udlrUDLR]+\\.\\.\\.");

    @Override
    public Remark wanted() {
        // A path on a large board would take pattern databases to find.
        if (!ShortestPaths.hasTable(puzzle.goal())) {
            return Remark.of("a path of at most {0} move(s)", limit);
        }
        String sample = '"' + Letters.write(ShortestPaths.path(puzzle).orElseThrow()) + '"';
        if (limit == 0) {
            return Remark.of(sample);
        }
        return limit == distance
                ? Remark.of("a path of {0} move(s), such as {1}", limit, sample)
                : Remark.of("a path of at most {0} move(s), such as {1}", limit, sample);
    }

    @Override
    public boolean accepts(String answer) {
        return moves(answer)
                .filter(moves -> moves.size() <= limit && solves(moves))
                .isPresent();
    }

    @Override
    public List<Remark> explain(String answer) {
        if (answer.equals("null")) {
            return List.of();
        }
        return moves(answer)
                .map(this::explain)
                .orElseGet(() -> List.of(
                        CUT_SHORT.matcher(answer).matches()
                                ? Remark.of("The path is far too long; only its start is shown.")
                                : Remark.of("A path is the letters u, d, l and r, with nothing between them.")));
    }

    private List<Remark> explain(List<Move> moves) {
        Replay replay = Replay.of(puzzle, moves);
        if (replay.solves()) {
            return List.of(Remark.of("The path reaches the goal, but takes {0} move(s).", moves.size()));
        }
        List<Remark> remarks = new ArrayList<>();
        remarks.add(
                replay.isLegal()
                        ? Remark.of(
                                "The path ends at {0}, not at the goal.",
                                TestCall.array(replay.reached().tiles()))
                        : Remark.of(
                                "Move {0} takes the blank off the board {1}.",
                                replay.played() + 1,
                                TestCall.array(replay.reached().tiles())));
        List<Move> backwards = new ArrayList<>(moves);
        Collections.reverse(backwards);
        if (solves(backwards)) {
            remarks.add(Remark.of("Read backwards, it would reach the goal."));
        } else if (solves(moves.stream().map(Move::opposite).toList())) {
            remarks.add(Remark.of("It would reach the goal if the letters said where the tile goes, not the blank."));
        }
        return remarks;
    }

    private boolean solves(List<Move> moves) {
        return Replay.of(puzzle, moves).solves();
    }

    private static Optional<List<Move>> moves(String answer) {
        Matcher letters = LETTERS.matcher(answer);
        return letters.matches() ? Optional.of(Letters.read(letters.group(1))) : Optional.empty();
    }
}
