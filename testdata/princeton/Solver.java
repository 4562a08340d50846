import java.util.LinkedList;
import toy.MinPQ;

public class Solver {
    private Node goal;
    private Object kept;

    private static class Node implements Comparable<Node> {
        final Board board;
        final Node parent;
        final int moves;
        final int estimate;

        Node(Board board, Node parent) {
            this.board = board;
            this.parent = parent;
            moves = parent == null ? 0 : parent.moves + 1;
            estimate = board.manhattan();
        }

        int priority() { return moves + estimate; }

        public int compareTo(Node other) { return priority() - other.priority(); }
    }

    public Solver(Board initial) {
        if (initial == null) throw new IllegalArgumentException("null");
        if (!initial.isSolvable()) throw new IllegalArgumentException("unsolvable"); // cos226
        MinPQ<Node> open = new MinPQ<>();
        open.insert(new Node(initial, null));
        MinPQ<Node> twin = new MinPQ<>(); // coursera
        twin.insert(new Node(initial.twin(), null)); // coursera
        while (goal == null) {
            goal = step(open);
            if (goal == null && step(twin) != null) return; // coursera
        }
    }

    private static Node step(MinPQ<Node> open) {
        Node node = open.delMin();
        if (node.board.isGoal()) return node;
        for (Board next : node.board.neighbors()) {
            if (node.parent == null || !next.equals(node.parent.board)) open.insert(new Node(next, node));
        }
        return null;
    }

    public boolean isSolvable() { return goal != null; } // coursera

    public int moves() { return goal == null ? -1 : goal.moves; }

    public Iterable<Board> solution() {
        if (goal == null) return null;
        LinkedList<Board> path = new LinkedList<>();
        for (Node node = goal; node != null; node = node.parent) path.addFirst(node.board);
        return path;
    }
}
