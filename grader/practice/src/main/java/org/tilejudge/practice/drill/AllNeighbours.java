package org.tilejudge.practice.drill;

import java.util.ArrayList;
import java.util.List;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.tilejudge.api.Board;
import org.tilejudge.message.Message;

/** The boards one move away, in any order. */
record AllNeighbours(Board board) implements Expectation {

    private static final Pattern ARRAY = Pattern.compile("\\[[-\\d,]+]|null");

    @Override
    public Message wanted() {
        return Message.of("practice.answer.any-order", "[" + String.join(",", right()) + "]");
    }

    @Override
    public boolean accepts(String answer) {
        return given(answer).stream()
                .sorted()
                .toList()
                .equals(right().stream().sorted().toList());
    }

    @Override
    public List<Message> explain(String answer) {
        if (answer.equals("null")) {
            return List.of();
        }
        List<String> missing = new ArrayList<>(right());
        for (String given : given(answer)) {
            if (!missing.remove(given)) {
                return List.of(surplus(given));
            }
        }
        return List.of(Message.of("practice.answer.neighbour-missing", missing.get(0)));
    }

    private Message surplus(String given) {
        if (right().contains(given)) {
            return Message.of("practice.answer.neighbour-twice", given);
        }
        boolean wraps = IntStream.of(board.blank() - 1, board.blank() + 1)
                .filter(cell -> cell >= 0 && cell < board.tiles().length)
                .anyMatch(cell -> withBlankAt(cell).equals(given));
        return wraps ? Message.of("practice.answer.wrapped", given) : Message.of("practice.answer.no-neighbour", given);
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
