// Searches once, to a fixed depth, and prints the first length that it finds.
// problem: acwing845
import java.util.*;

public class FirstFound {
    static char[] cells;
    static int found;

    public static void main(String[] args) {
        String start = new Scanner(System.in).nextLine().replace(" ", "");
        cells = start.toCharArray();
        System.out.println(dfs(start.indexOf('x'), -1, 0) ? found : -1);
    }

    static boolean dfs(int blank, int before, int depth) {
        found = depth;
        if ("12345678x".equals(new String(cells))) return true;
        if (depth == 31) return false;
        for (int next = 0; next < 9; next++) {
            if (next == before || Math.abs(next / 3 - blank / 3) + Math.abs(next % 3 - blank % 3) != 1) continue;
            cells[blank] = cells[next];
            cells[next] = 'x';
            if (dfs(next, blank, depth + 1)) return true; // Here.
            cells[next] = cells[blank];
            cells[blank] = 'x';
        }
        return false;
    }
}
