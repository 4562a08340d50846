// Copies both boards with the indices swapped.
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

    static Board copy(Board board) {
        int[] tiles = new int[9];
        Arrays.setAll(tiles, cell -> board.tile(cell % 3, cell / 3));
        return Board.of(3, 3, tiles);
    }

    @Override
    public Optional<List<Move>> solve(Board from, Board to) {
        Board start = copy(from);
        Board goal = copy(to);
        Set<Board> visited = new HashSet<>();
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
                if (visited.add(child.board)) {
                    queue.add(child);
                }
            }
        }
        return Optional.empty();
    }
}
