import java.util.*;

public class Solution {
    public static void main(String[] args) {
        // Every board's distance, by a search from the goal.
        Map<String, Integer> distances = new HashMap<>(Map.of("123450", 0));
        Deque<String> open = new ArrayDeque<>(distances.keySet());
        while (!open.isEmpty()) {
            String board = open.poll();
            int blank = board.indexOf('0');
            for (int cell = 0; cell < 6; cell++) {
                char tile = board.charAt(cell);
                String next = board.replace(tile, '#').replace('0', tile).replace('#', '0');
                boolean beside = Math.abs(cell / 3 - blank / 3) + Math.abs(cell % 3 - blank % 3) == 1;
                if (beside && distances.putIfAbsent(next, distances.get(board) + 1) == null) open.add(next);
            }
        }
        for (Scanner in = new Scanner(System.in); in.hasNextLine(); ) {
            System.out.println(distances.getOrDefault(in.nextLine().replaceAll("\\D", ""), -1));
        }
    }
}
