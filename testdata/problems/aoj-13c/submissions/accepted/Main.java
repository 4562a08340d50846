import java.util.*;

// IDA* with Manhattan distance.
public class Main {
    static int[] a = new int[16];
    static char[] path = new char[64];
    static int length;

    static int away(int tile, int cell) {
        return Math.abs((tile - 1) / 4 - cell / 4) + Math.abs((tile - 1) % 4 - cell % 4);
    }

    static boolean search(int x, int from, int g, int h, int bound) {
        length = g;
        if (h == 0 || g + h > bound) return h == 0;
        int[] to = {x - 4, x + 4, x % 4 > 0 ? x - 1 : -1, x % 4 < 3 ? x + 1 : -1};
        for (int k = 0; k < 4; k++) {
            int y = to[k];
            if (y < 0 || y > 15 || y == from) continue;
            int tile = a[x] = a[y];
            path[g] = "UDLR".charAt(k);
            if (search(y, x, g + 1, h + away(tile, x) - away(tile, y), bound)) return true;
            a[y] = tile;
        }
        return false;
    }

    static String solve(Scanner in) {
        int x = 0, h = 0, inversions = 0;
        for (int i = 0; i < 16; i++) {
            a[i] = in.nextInt();
            if (a[i] == 0) x = i;
            else h += away(a[i], i);
            for (int j = 0; j < i; j++) if (a[i] > 0 && a[j] > a[i]) inversions++;
        }
        if ((inversions + x / 4) % 2 == 0) return null;
        for (int bound = h; !search(x, -1, 0, h, bound); ) bound += 2;
        return new String(path, 0, length);
    }

    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        System.out.println(solve(in).length());
    }
}
