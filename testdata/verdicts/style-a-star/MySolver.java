import java.util.*;
import org.tilejudge.api.*;

public class MySolver implements Solver {
    record Node(Board board, int depth, int f, Node parent, Move move) {}

    @Override
    public Optional<List<Move>> solve(Board start, Board goal) {
        List<Integer> homes = Arrays.stream(goal.tiles()).boxed().toList();
        Queue<Node> open = new PriorityQueue<>(Comparator.comparingInt(Node::f).thenComparingInt(node -> -node.depth));
        Set<Board> closed = new HashSet<>();
        for (Node node = new Node(start, 0, 0, null, null); node != null; node = open.poll()) {
            if (node.board.equals(goal)) {
                Move[] path = new Move[node.depth];
                for (; node.parent != null; node = node.parent) {
                    path[node.depth - 1] = node.move;
                }
                return Optional.of(Arrays.asList(path));
            }
            for (Move move : closed.add(node.board) ? node.board.moves() : List.<Move>of()) {
                Board next = node.board.move(move);
                int f = node.depth + 1;
                for (int cell = 0; cell < 9; cell++) {
                    int tile = next.tile(cell / 3, cell % 3);
                    int home = tile == 0 ? cell : homes.indexOf(tile);
                    f += Math.abs(home / 3 - cell / 3) + Math.abs(home % 3 - cell % 3);
                }
                open.add(new Node(next, node.depth + 1, f, node, move));
            }
        }
        return Optional.empty();
    }
}
