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
import org.tilejudge.message.Message;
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
    public Message wanted() {
        // A path on a large board would take pattern databases to find.
        if (!ShortestPaths.hasTable(puzzle.goal())) {
            return Message.of("practice.answer.at-most", limit);
        }
        String sample = '"' + Letters.write(ShortestPaths.path(puzzle).orElseThrow()) + '"';
        if (limit == 0) {
            return Message.verbatim(sample);
        }
        return limit == distance
                ? Message.of("practice.answer.exactly-such-as", limit, sample)
                : Message.of("practice.answer.at-most-such-as", limit, sample);
    }

    @Override
    public boolean accepts(String answer) {
        return moves(answer)
                .filter(moves -> moves.size() <= limit && solves(moves))
                .isPresent();
    }

    @Override
    public List<Message> explain(String answer) {
        if (answer.equals("null")) {
            return List.of();
        }
        return moves(answer)
                .map(this::explain)
                .orElseGet(() -> List.of(
                        CUT_SHORT.matcher(answer).matches()
                                ? Message.of("practice.answer.far-too-long")
                                : Message.of("practice.answer.not-letters")));
    }

    private List<Message> explain(List<Move> moves) {
        Replay replay = Replay.of(puzzle, moves);
        if (replay.solves()) {
            return List.of(Message.of("practice.answer.too-long", moves.size()));
        }
        List<Message> remarks = new ArrayList<>();
        remarks.add(
                replay.isLegal()
                        ? Message.of(
                                "practice.answer.misses-goal",
                                TestCall.array(replay.reached().tiles()))
                        : Message.of(
                                "practice.answer.off-board",
                                replay.played() + 1,
                                TestCall.array(replay.reached().tiles())));
        List<Move> backwards = new ArrayList<>(moves);
        Collections.reverse(backwards);
        if (solves(backwards)) {
            remarks.add(Message.of("practice.answer.reversed"));
        } else if (solves(moves.stream().map(Move::opposite).toList())) {
            remarks.add(Message.of("practice.answer.tile-moves"));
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
