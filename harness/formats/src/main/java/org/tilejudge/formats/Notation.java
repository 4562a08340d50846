package org.tilejudge.formats;

import java.util.List;
import java.util.StringTokenizer;
import org.tilejudge.api.Move;

/** How a line of output writes a solution. */
public enum Notation {
    /** {@code 5 uuldr}, or {@code 0} for a solved board. */
    COUNT_AND_MOVES {
        @Override
        Answer read(String line) {
            StringTokenizer words = new StringTokenizer(line);
            if (!words.hasMoreTokens() || words.countTokens() > 2) {
                throw new IllegalArgumentException("expected a count and the moves, like 5 uuldr");
            }
            int count = count(words.nextToken(), "expected a count and the moves, like 5 uuldr");
            List<Move> moves = words.hasMoreTokens() ? Letters.read(words.nextToken()) : List.of();
            if (moves.size() != count) {
                throw new IllegalArgumentException("the count is " + count + " but " + moves.size() + " moves follow");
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
            return new Answer.Length(count(line, "expected the number of moves alone"));
        }

        @Override
        String write(List<Move> moves) {
            return Integer.toString(moves.size());
        }
    };

    private static final int MOST_DIGITS = 9;

    abstract Answer read(String line);

    abstract String write(List<Move> moves);

    static int count(String word, String expectation) {
        boolean digits = !word.isEmpty() && word.length() <= MOST_DIGITS;
        for (int i = 0; digits && i < word.length(); i++) {
            digits = word.charAt(i) >= '0' && word.charAt(i) <= '9';
        }
        if (!digits) {
            throw new IllegalArgumentException(expectation);
        }
        return Integer.parseInt(word);
    }
}
