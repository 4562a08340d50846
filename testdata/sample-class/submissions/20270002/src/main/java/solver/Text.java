package solver;

import org.tilejudge.api.*;

/** Boards as strings of nine digits. */
class Text {
    static final Move[] MOVES = {Move.LEFT, Move.UP, Move.RIGHT, Move.DOWN};
    static final int[] SHIFT = {-1, -3, 1, 3};

    static String of(Board b) {
        StringBuilder digits = new StringBuilder();
        for (int t : b.tiles()) digits.append(t);
        return digits.toString();
    }

    /** Null if the blank would leave the board. */
    static String slide(String s, int way) {
        int zero = s.indexOf('0'), to = zero + SHIFT[way];
        if (to < 0 || to > 8 || (way % 2 == 0 && to / 3 != zero / 3)) return null;
        char[] c = s.toCharArray();
        c[zero] = c[to];
        c[to] = '0';
        return new String(c);
    }

    static boolean odd(String s) {
        String t = s.replace("0", "");
        boolean odd = false;
        for (int k = 0; k < 64; k++) odd ^= k / 8 < k % 8 && t.charAt(k / 8) > t.charAt(k % 8);
        return odd;
    }

    static int index(String s) {
        int index = 0, seen = 0;
        for (int k = 0; k < 9; k++) {
            int d = s.charAt(k) - '0';
            index = index * (9 - k) + d - Integer.bitCount(seen & ((1 << d) - 1));
            seen |= 1 << d;
        }
        return index;
    }
}
