import java.util.ArrayDeque;
import java.util.Comparator;
import java.util.Deque;
import java.util.List;
import java.util.PriorityQueue;
import java.util.Queue;

public final class Solver {
    private final Deque<Board> path = new ArrayDeque<>();

    private record Node(Board board, Node parent, int moves, int priority) {
        Node(Board board, Node parent, int moves) {
            this(board, parent, moves, moves + board.manhattan());
        }
    }

    public Solver(Board initial) {
        if (initial == null || !initial.isSolvable()) {
            throw new IllegalArgumentException("there is no board that can be solved");
        }
        Queue<Node> open = start(initial);
        while (!open.peek().board.isGoal()) {
            expand(open);
        }
        keep(open.peek());
    }

    public int moves() {
        return path.size() - 1;
    }

    public Iterable<Board> solution() {
        return List.copyOf(path);
    }

    private static Queue<Node> start(Board board) {
        Queue<Node> open = new PriorityQueue<>(Comparator.comparingInt(Node::priority));
        open.add(new Node(board, null, 0));
        return open;
    }

    private static void expand(Queue<Node> open) {
        Node node = open.remove();
        for (Board next : node.board.neighbors()) {
            if (node.parent == null || !next.equals(node.parent.board)) {
                open.add(new Node(next, node, node.moves + 1));
            }
        }
    }

    private void keep(Node goal) {
        for (Node node = goal; node != null; node = node.parent) {
            path.push(node.board);
        }
    }
}
