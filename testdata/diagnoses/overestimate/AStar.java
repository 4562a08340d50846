// Takes the difference of two indices for their distance.
// problem: eight
// says: Its estimate there is 3
import java.util.*;

public class AStar {
    record Item(String state, String path, int f) {}

    static String goal;

    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        while (in.hasNext()) {
            String start = in.next();
            goal = in.next();
            System.out.println(odd(start) == odd(goal) ? search(start) : "-1");
        }
    }

    static boolean odd(String state) {
        String tiles = state.replace("0", "");
        int count = 0;
        for (int i = 0; i < tiles.length(); i++) {
            for (int j = i + 1; j < tiles.length(); j++) {
                if (tiles.charAt(i) > tiles.charAt(j)) count++;
            }
        }
        return (count & 1) == 1;
    }

    static int h(String state) { // Here.
        int total = 0;
        for (int i = 0; i < 9; i++) {
            if (state.charAt(i) == '0') continue;
            int j = goal.indexOf(state.charAt(i));
            total += Math.abs(i - j);
        }
        return total;
    }

    static String search(String start) {
        Set<String> closed = new HashSet<>();
        PriorityQueue<Item> heap = new PriorityQueue<>(Comparator.comparingInt(Item::f));
        heap.add(new Item(start, "", 0));
        while (true) {
            Item item = heap.remove();
            if (item.state.equals(goal)) return item.path.length() + " " + item.path;
            if (!closed.add(item.state)) continue;
            int p = item.state.indexOf('0');
            int[] targets = {p < 3 ? -1 : p - 3, p > 5 ? -1 : p + 3, p % 3 == 0 ? -1 : p - 1, p % 3 == 2 ? -1 : p + 1};
            for (int k = 0; k < 4; k++) {
                if (targets[k] < 0) continue;
                char tile = item.state.charAt(targets[k]);
                String next = item.state.replace(tile, '#').replace('0', tile).replace('#', '0');
                heap.add(new Item(next, item.path + "udlr".charAt(k), item.path.length() + 1 + h(next)));
            }
        }
    }
}
