import java.io.*;
import java.util.*;

// Weighted A*. It counts on the empty line before each board.
public class Main {
    static class Node {
        String cells, path;
        int away;

        Node(String cells, String path) {
            this.cells = cells;
            this.path = path;
            for (int i = 0; i < 9; i++) {
                int home = cells.charAt(i) - '1';
                if (home < 8) away += Math.abs(i / 3 - home / 3) + Math.abs(i % 3 - home % 3);
            }
        }
    }

    static String solve(String start) {
        int inversions = 0;
        String tiles = start.replace("x", "");
        for (int i = 0; i < 8; i++) for (int j = 0; j < i; j++) if (tiles.charAt(j) > tiles.charAt(i)) inversions++;
        if (inversions % 2 == 1) return "unsolvable";
        PriorityQueue<Node> open = new PriorityQueue<>(Comparator.comparingInt(n -> n.path.length() + 2 * n.away));
        Set<String> closed = new HashSet<>();
        for (Node n = new Node(start, ""); ; n = open.poll()) {
            if (n.away == 0) return n.path;
            if (!closed.add(n.cells)) continue;
            int x = n.cells.indexOf('x');
            int[] to = {x - 3, x + 3, x % 3 > 0 ? x - 1 : -1, x % 3 < 2 ? x + 1 : -1};
            for (int k = 0; k < 4; k++) {
                if (to[k] < 0 || to[k] > 8) continue;
                char[] c = n.cells.toCharArray();
                c[x] = c[to[k]];
                c[to[k]] = 'x';
                open.add(new Node(new String(c), n.path + "udlr".charAt(k)));
            }
        }
    }

    public static void main(String[] args) throws IOException {
        BufferedReader in = new BufferedReader(new InputStreamReader(System.in));
        for (int left = Integer.parseInt(in.readLine()); left > 0; left--) {
            in.readLine();
            System.out.println(solve(in.readLine().replace(" ", "")));
            if (left > 1) System.out.println();
        }
    }
}
