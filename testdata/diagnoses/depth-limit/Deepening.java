// Gives up at 15 moves.
// problem: acwing845
// says: up to distance 14
import java.util.*;

public class Deepening {
    static char[] cells;

    public static void main(String[] args) {
        String start = new Scanner(System.in).nextLine().replace(" ", "");
        cells = start.toCharArray();
        for (int depth = 0; depth < 15; depth++) { // Here.
            if (dfs(start.indexOf('x'), -1, depth)) {
                System.out.println(depth);
                return;
            }
        }
        System.out.println(-1);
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
