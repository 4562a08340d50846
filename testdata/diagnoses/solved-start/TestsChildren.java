// Tests only the boards that it makes.
// problem: eight
import java.util.*;
import org.tilejudge.api.*;

public class TestsChildren implements Solver {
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
        Set<Board> seen = new HashSet<>(Set.of(start));
        Deque<Node> queue = new ArrayDeque<>(List.of(new Node(start, null, null, 0)));
        while (!queue.isEmpty()) {
            Node node = queue.poll(); // Here.
            for (Move move : node.board.moves()) {
                Node child = new Node(node.board.move(move), node, move, 0);
                if (seen.add(child.board)) {
                    if (child.board.equals(goal)) {
                        return Optional.of(child.path());
                    }
                    queue.add(child);
                }
            }
        }
        return Optional.empty();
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
