import java.util.*;
import org.tilejudge.api.*;

public class MySolver implements Solver {
    @Override
    public Optional<List<Move>> solve(Board start, Board goal) {
        String target = text(goal);
        Map<String, String> paths = new HashMap<>(Map.of(text(start), ""));
        Queue<String> open = new LinkedList<>(paths.keySet());
        while (!open.isEmpty()) {
            String board = open.poll();
            if (board.equals(target)) {
                return Optional.of(paths.get(board).chars().mapToObj(c -> Move.values()[c - '0']).toList());
            }
            int blank = board.indexOf('0');
            int[] to = {blank - 3, blank + 3, blank % 3 == 0 ? -1 : blank - 1, blank % 3 == 2 ? -1 : blank + 1};
            for (int move = 0; move < 4; move++) {
                if (to[move] >= 0 && to[move] < 9) {
                    StringBuilder next = new StringBuilder(board);
                    next.setCharAt(blank, board.charAt(to[move]));
                    next.setCharAt(to[move], '0');
                    if (paths.putIfAbsent(next.toString(), paths.get(board) + move) == null) {
                        open.add(next.toString());
                    }
                }
            }
        }
        return Optional.empty();
    }

    private static String text(Board board) {
        return Arrays.toString(board.tiles()).replaceAll("\\D", "");
    }
}
