// Its letters take the row for the column.
// problem: eight
import java.util.*;

public class StringBfs {
    static final int[] DR = {-1, 1, 0, 0};
    static final int[] DC = {0, 0, -1, 1};
    static final String NAMES = "lrud";

    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        while (in.hasNext()) {
            String path = bfs(in.next(), in.next());
            System.out.println(path == null ? "-1" : path.length() + " " + path);
        }
    }

    static String bfs(String start, String goal) {
        Map<String, String> paths = new HashMap<>();
        LinkedList<String> queue = new LinkedList<>();
        paths.put(start, "");
        queue.add(start);
        while (!queue.isEmpty()) {
            String now = queue.removeFirst();
            if (now.equals(goal)) return paths.get(now);
            int zero = now.indexOf('0');
            for (int k = 0; k < 4; k++) {
                int r = zero / 3 + DR[k], c = zero % 3 + DC[k];
                if (r < 0 || r > 2 || c < 0 || c > 2) continue;
                char[] cells = now.toCharArray();
                cells[zero] = cells[r * 3 + c];
                cells[r * 3 + c] = '0';
                String next = new String(cells);
                if (paths.containsKey(next)) continue;
                paths.put(next, paths.get(now) + NAMES.charAt(k));
                queue.add(next);
            }
        }
        return null;
    }
}
