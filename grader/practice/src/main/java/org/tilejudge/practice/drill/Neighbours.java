package org.tilejudge.practice.drill;

import java.util.ArrayList;
import java.util.List;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.tilejudge.api.Board;

/** The boards one move away, in any order. */
record Neighbours(Board board) implements Expectation {

    private static final Pattern ARRAY = Pattern.compile("\\[[-\\d,]+]|null");

    @Override
    public Remark wanted() {
        return Remark.of("{0}, in any order", "[" + String.join(",", right()) + "]");
    }

    @Override
    public boolean accepts(String answer) {
        return given(answer).stream()
                .sorted()
                .toList()
                .equals(right().stream().sorted().toList());
    }

    @Override
    public List<Remark> explain(String answer) {
        if (answer.equals("null")) {
            return List.of();
        }
        List<String> missing = new ArrayList<>(right());
        for (String given : given(answer)) {
            if (!missing.remove(given)) {
                return List.of(surplus(given));
            }
        }
        return List.of(Remark.of("The neighbour {0} is missing.", missing.get(0)));
    }

    private Remark surplus(String given) {
        if (right().contains(given)) {
            return Remark.of("The neighbour {0} is there twice.", given);
        }
        boolean wraps = IntStream.of(board.blank() - 1, board.blank() + 1)
                .filter(cell -> cell >= 0 && cell < board.tiles().length)
                .anyMatch(cell -> withBlankAt(cell).equals(given));
        return wraps
                ? Remark.of("In {0} the blank has wrapped round the edge into another row.", given)
                : Remark.of("No single move leads to {0}.", given);
    }

    private String withBlankAt(int cell) {
        int[] tiles = board.tiles();
        tiles[board.blank()] = tiles[cell];
        tiles[cell] = 0;
        return TestCall.array(tiles);
    }

    private List<String> right() {
        return board.moves().stream()
                .map(move -> TestCall.array(board.move(move).tiles()))
                .toList();
    }

    private static List<String> given(String answer) {
        return ARRAY.matcher(answer).results().map(MatchResult::group).toList();
    }
}
