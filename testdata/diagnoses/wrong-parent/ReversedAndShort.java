// Reverses its path and drops a move, so no single change to the answer mends it.
// problem: eight
import java.util.*;
import org.tilejudge.api.*;

public class ReversedAndShort implements Solver {
    static class Node {
        final Board board;
        final Node parent;
        final Move move;

        Node(Board board, Node parent, Move move) {
            this.board = board;
            this.parent = parent;
            this.move = move;
        }
    }

    @Override
    public Optional<List<Move>> solve(Board start, Board goal) {
        Set<Board> visited = new HashSet<>();
        Queue<Node> queue = new LinkedList<>(List.of(new Node(start, null, null)));
        while (!queue.isEmpty()) {
            Node node = queue.remove();
            if (node.board.equals(goal)) {
                List<Move> moves = new ArrayList<>();
                for (Node step = node.parent; step != null && step.parent != null; step = step.parent) {
                    moves.add(step.move);
                }
                return Optional.of(moves);
            }
            for (Move move : node.board.moves()) {
                Node child = new Node(node.board.move(move), node, move);
                if (visited.add(child.board)) {
                    queue.add(child);
                }
            }
        }
        return Optional.empty();
    }
}
