// Is right, needs no visited set, and is too slow for far boards.
// problem: acwing845
import java.util.*;

public class SlowDeepening {
    static char[] cells;

    public static void main(String[] args) {
        String start = new Scanner(System.in).nextLine().replace(" ", "");
        cells = start.toCharArray();
        for (int depth = 0; depth <= 31 && solvable(start.replace("x", "")); depth++) {
            if (dfs(start.indexOf('x'), -1, depth)) {
                System.out.println(depth);
                return;
            }
        }
        System.out.println(-1);
    }

    static boolean solvable(String tiles) {
        boolean even = true;
        for (int i = 0; i < 8; i++) {
            for (int j = 0; j < i; j++) even ^= tiles.charAt(j) > tiles.charAt(i);
        }
        return even;
    }

    static boolean dfs(int blank, int before, int left) {
        if (left == 0) return "12345678x".equals(new String(cells));
        for (int next = 0; next < 9; next++) {
            if (next == before || Math.abs(next / 3 - blank / 3) + Math.abs(next % 3 - blank % 3) != 1) continue;
            cells[blank] = cells[next];
            cells[next] = 'x';
            if (dfs(next, blank, left - 1)) return true;
            cells[next] = cells[blank];
            cells[blank] = 'x';
        }
        return false;
    }
}
