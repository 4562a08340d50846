// Queues every child.
// problem: eight
import java.util.*;
import org.tilejudge.api.*;

public class NodeBfs implements Solver {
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
        Queue<Node> queue = new LinkedList<>(List.of(new Node(start, null, null)));
        while (!queue.isEmpty()) {
            Node node = queue.remove(); // Here.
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
                queue.add(child);
            }
        }
        return Optional.empty();
    }
}
