// Names each move after the tile.
// problem: poj1077
// says: mends 13
import java.util.*;

public class ArrayBfs {
    static class State {
        int[] a;
        int x, y;
        String way;

        State(int[] a, int x, int y, String way) {
            this.a = a;
            this.x = x;
            this.y = y;
            this.way = way;
        }
    }

    static int[] target = {1, 2, 3, 4, 5, 6, 7, 8, 0};
    static int[] dx = {0, 0, -1, 1}, dy = {-1, 1, 0, 0};
    static char[] letter = {'r', 'l', 'd', 'u'};

    public static void main(String[] args) {
        Scanner sc = new Scanner(System.in);
        int[] a = new int[9];
        int blank = 0;
        for (int i = 0; i < 9; i++) {
            String word = sc.next();
            if (word.equals("x")) blank = i;
            else a[i] = Integer.parseInt(word);
        }
        Set<String> vis = new HashSet<>();
        Queue<State> q = new ArrayDeque<>();
        q.offer(new State(a, blank / 3, blank % 3, ""));
        while (!q.isEmpty()) {
            State s = q.poll();
            if (Arrays.equals(s.a, target)) {
                System.out.println(s.way);
                return;
            }
            for (int d = 0; d < 4; d++) {
                int x = s.x + dx[d], y = s.y + dy[d];
                if (x < 0 || x >= 3 || y < 0 || y >= 3) continue;
                int[] b = s.a.clone();
                b[s.x * 3 + s.y] = b[x * 3 + y];
                b[x * 3 + y] = 0;
                State t = new State(b, x, y, s.way + letter[d]);
                if (vis.add(Arrays.toString(b))) q.offer(t);
            }
        }
        System.out.println("unsolvable");
    }
}
