// Is slow for a bad hashCode, and has an older search that nothing calls.
// problem: eight
import java.util.*;
import org.tilejudge.api.*;

public class ConstantHash implements Solver {
    static class Node {
        final Board board;
        final Node parent;
        final Move move;

        Node(Board board, Node parent, Move move) {
            this.board = board;
            this.parent = parent;
            this.move = move;
        }

        public boolean equals(Object other) {
            return ((Node) other).board.equals(board);
        }

        public int hashCode() {
            return 1;
        }
    }

    static boolean older(Board board, List<int[]> seen) {
        return seen.contains(board.tiles());
    }

    @Override
    public Optional<List<Move>> solve(Board start, Board goal) {
        Set<Node> visited = new HashSet<>();
        Queue<Node> queue = new LinkedList<>(List.of(new Node(start, null, null)));
        while (!queue.isEmpty()) {
            Node node = queue.remove();
            if (node.board.equals(goal)) {
                List<Move> moves = new ArrayList<>();
                for (Node step = node; step.parent != null; step = step.parent) {
                    moves.add(step.move);
                }
                Collections.reverse(moves);
                return Optional.of(moves);
            }
            for (Move move : node.board.moves()) {
                Node child = new Node(node.board.move(move), node, move);
                if (visited.add(child)) {
                    queue.add(child);
                }
            }
        }
        return Optional.empty();
    }
}
