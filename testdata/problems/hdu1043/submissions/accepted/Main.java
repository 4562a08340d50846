import java.util.*;

// One search back from the goal serves all boards. Lines end in CRLF, and a solved board gets "lr".
public class Main {
    static int swap(int board, int a, int b) {
        int pa = (int) Math.pow(10, 8 - a), pb = (int) Math.pow(10, 8 - b);
        return board + (board / pb % 10 - board / pa % 10) * (pa - pb);
    }

    static int blank(int board) {
        return Integer.toString(board).indexOf('9');
    }

    public static void main(String[] args) {
        int[] step = {-3, 3, -1, 1};
        Map<Integer, Integer> home = new HashMap<>();
        Deque<Integer> queue = new ArrayDeque<>();
        home.put(123456789, -1);
        for (Integer board = 123456789; board != null; board = queue.poll()) {
            int x = blank(board);
            for (int k = 0; k < 4; k++) {
                int y = x + step[k];
                if (y < 0 || y > 8 || k > 1 && y / 3 != x / 3) continue;
                if (home.putIfAbsent(swap(board, x, y), k ^ 1) == null) queue.add(swap(board, x, y));
            }
        }
        Scanner in = new Scanner(System.in);
        while (in.hasNextLine()) {
            int board = Integer.parseInt(in.nextLine().replace('x', '9').replace(" ", ""));
            String path = !home.containsKey(board) ? "unsolvable" : board == 123456789 ? "lr" : "";
            for (int k; (k = home.getOrDefault(board, -1)) >= 0; ) {
                path += "udlr".charAt(k);
                board = swap(board, blank(board), blank(board) + step[k]);
            }
            System.out.print(path + "\r\n");
        }
    }
}
