import java.io.*;
import java.nio.file.*;
import java.util.*;

public class Main {
    public static void main(String[] args) throws Exception {
        String start = Search.nine(new Scanner(System.in));
        Map<String, String> parents = new HashMap<>(Map.of(start, ""));
        Map<String, Integer> depths = new HashMap<>(Map.of(start, 0));
        java.util.function.ToIntFunction<String> estimate = board -> {
            int sum = 0;
            for (int tile = 1; tile < 9; tile++) {
                int cell = board.indexOf('0' + tile);
                sum += Math.abs(cell / 3 - (tile - 1) / 3) + Math.abs(cell % 3 - (tile - 1) % 3);
            }
            return sum;
        };
        System.out.println("Estimate: " + estimate.applyAsInt(start));
        Queue<String> open = new PriorityQueue<>(
                Comparator.comparingInt((String board) -> depths.get(board) + estimate.applyAsInt(board))
                        .thenComparingInt(estimate));
        for (String board = start; depths.size() < 2000; board = open.remove()) {
            System.out.println(board);
            if (board.equals("123456780")) return;
            for (String next : Search.widen(List.of(board), parents)) {
                depths.put(next, depths.get(board) + 1);
                open.add(next);
            }
        }
    }
}
