// Keeps only the best child of each board.
// problem: eight
import java.util.*;
import org.tilejudge.api.*;

public class HillClimbing implements Solver {
    record Node(Board board, Node parent, Move move, int cost) {
        List<Move> path() {
            LinkedList<Move> moves = new LinkedList<>();
            for (Node node = this; node.parent != null; node = node.parent) {
                moves.addFirst(node.move);
            }
            return moves;
        }
    }

    @Override
    public Optional<List<Move>> solve(Board start, Board goal) {
        if (odd(start) != odd(goal)) {
            return Optional.empty();
        }
        Queue<Node> open = new PriorityQueue<>(Comparator.comparingInt(n -> n.cost + manhattan(n.board, goal)));
        Set<Board> seen = new HashSet<>();
        open.add(new Node(start, null, null, 0));
        while (!open.isEmpty()) {
            Node node = open.poll(); // Here.
            open.clear();
            if (node.board.equals(goal)) {
                return Optional.of(node.path());
            }
            seen.add(node.board);
            for (Move move : node.board.moves()) {
                Board next = node.board.move(move);
                if (!seen.contains(next)) {
                    open.add(new Node(next, node, move, node.cost + 1));
                }
            }
        }
        return Optional.empty();
    }

    private static int manhattan(Board board, Board goal) {
        int[] have = board.tiles(), want = goal.tiles();
        int sum = 0;
        for (int a = 0; a < 9; a++) {
            for (int b = 0; b < 9; b++) {
                if (have[a] == want[b] && have[a] != 0) {
                    sum += Math.abs(a / 3 - b / 3) + Math.abs(a % 3 - b % 3);
                }
            }
        }
        return sum;
    }

    private static boolean odd(Board board) {
        int[] tiles = board.tiles();
        boolean odd = false;
        for (int j = 0; j < 9; j++) {
            for (int i = 0; i < j; i++) {
                odd ^= tiles[j] != 0 && tiles[i] > tiles[j];
            }
        }
        return odd;
    }
}
