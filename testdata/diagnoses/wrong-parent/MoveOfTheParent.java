// Gives each node the move that led to its parent.
// problem: eight
import java.util.*;
import org.tilejudge.api.*;

public class MoveOfTheParent implements Solver {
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
        Queue<Node> open = new ArrayDeque<>();
        Set<Board> seen = new HashSet<>();
        open.add(new Node(start, null, null, 0));
        while (!open.isEmpty()) {
            Node node = open.poll();
            if (node.board.equals(goal)) {
                return Optional.of(node.path());
            }
            for (Move move : node.board.moves()) {
                Board next = node.board.move(move);
                if (seen.add(next)) {
                    open.add(new Node(next, node, node.move == null ? move : node.move, 0));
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
