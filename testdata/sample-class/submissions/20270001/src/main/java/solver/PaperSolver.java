package solver;

import java.util.*;
import org.tilejudge.api.*;

public class PaperSolver implements Solver {
    private static final Move[] ORDER = {Move.LEFT, Move.UP, Move.RIGHT, Move.DOWN};

    private record Node(Board board, int depth, int f, int serial) {}

    @Override
    public Optional<List<Move>> solve(Board start, Board goal) {
        if (!Boards.reaches(start, goal)) {
            return Optional.empty();
        }
        Heuristic heuristic = new PaperHeuristic();
        Move[] cameBy = new Move[Boards.PERMUTATIONS];
        Queue<Node> open = new PriorityQueue<>(Comparator.comparingInt(Node::f).thenComparingInt(Node::serial));
        int made = 0;
        for (Node node = new Node(start, 1, 0, 0); !node.board().equals(goal); node = open.remove()) {
            for (Move move : ORDER) {
                if (node.depth() < 40 && node.board().canMove(move)) {
                    Board next = node.board().move(move);
                    if (cameBy[Boards.rank(next)] == null && !next.equals(start)) {
                        cameBy[Boards.rank(next)] = move;
                        int depth = node.depth() + 1;
                        open.add(new Node(next, depth, depth + heuristic.estimate(next, goal), ++made));
                    }
                }
            }
        }
        return Optional.of(Boards.pathBack(start, goal, cameBy));
    }
}
