package org.tilejudge.formats;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import org.tilejudge.api.Move;
import org.tilejudge.message.Message;

/** The blank's moves as {@code u}, {@code d}, {@code l} and {@code r}. */
public final class Letters {

    private Letters() {}

    /** Writes moves in lower case. */
    public static String write(List<Move> moves) {
        StringBuilder letters = new StringBuilder(moves.size());
        for (Move move : moves) {
            letters.append(Character.toLowerCase(move.name().charAt(0)));
        }
        return letters.toString();
    }

    /**
     * Reads moves in either case.
     *
     * @throws IllegalArgumentException naming the first character that is no move
     */
    public static List<Move> read(String letters) {
        List<Move> moves = new ArrayList<>();
        for (int i = 0; i < letters.length(); i++) {
            moves.add(
                    switch (letters.charAt(i)) {
                        case 'u', 'U' -> Move.UP;
                        case 'd', 'D' -> Move.DOWN;
                        case 'l', 'L' -> Move.LEFT;
                        case 'r', 'R' -> Move.RIGHT;
                        default ->
                            throw new FormatException(
                                    Message.of("format.not-a-move", Character.toString(letters.codePointAt(i))));
                    });
        }
        return Collections.unmodifiableList(moves);
    }
}
