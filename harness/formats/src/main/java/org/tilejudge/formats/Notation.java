package org.tilejudge.formats;

import java.util.List;
import java.util.StringTokenizer;
import org.tilejudge.api.Move;
import org.tilejudge.message.Message;

/** How a line of output writes a solution. */
public enum Notation {
    /** {@code 5 uuldr}, or {@code 0} for a solved board. */
    COUNT_AND_MOVES {
        @Override
        Answer read(String line) {
            StringTokenizer words = new StringTokenizer(line);
            if (!words.hasMoreTokens() || words.countTokens() > 2) {
                throw new FormatException(Message.of("format.count-and-moves"));
            }
            int count = count(words.nextToken(), "format.count-and-moves");
            List<Move> moves = words.hasMoreTokens() ? Letters.read(words.nextToken()) : List.of();
            if (moves.size() != count) {
                throw new FormatException(Message.of("format.count-differs", count, moves.size()));
            }
            return new Answer.Moves(moves);
        }

        @Override
        String write(List<Move> moves) {
            return moves.isEmpty() ? "0" : moves.size() + " " + Letters.write(moves);
        }
    },

    /** {@code uuldr}. */
    MOVES {
        @Override
        Answer read(String line) {
            return new Answer.Moves(Letters.read(line));
        }

        @Override
        String write(List<Move> moves) {
            return Letters.write(moves);
        }
    },

    /** {@code 5}. */
    LENGTH {
        @Override
        Answer read(String line) {
            return new Answer.Length(count(line, "format.length-alone"));
        }

        @Override
        String write(List<Move> moves) {
            return Integer.toString(moves.size());
        }
    };

    private static final int MOST_DIGITS = 9;

    abstract Answer read(String line);

    abstract String write(List<Move> moves);

    /** Reads a count, or refuses the word with the message that has this key. */
    static int count(String word, String refusalKey) {
        boolean digits = !word.isEmpty() && word.length() <= MOST_DIGITS;
        for (int i = 0; digits && i < word.length(); i++) {
            digits = word.charAt(i) >= '0' && word.charAt(i) <= '9';
        }
        if (!digits) {
            throw new FormatException(Message.of(refusalKey));
        }
        return Integer.parseInt(word);
    }
}
