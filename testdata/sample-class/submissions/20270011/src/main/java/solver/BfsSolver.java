package solver;

import java.util.*;
import org.tilejudge.api.*;

public class BfsSolver implements Solver {
    @Override
    public Optional<List<Move>> solve(Board start, Board goal) {
        Map<Board, Board> parents = new HashMap<>();
        Queue<Board> frontier = new ArrayDeque<>();
        frontier.add(start);
        do {
            Board current = frontier.poll();
            if (current.equals(goal)) {
                System.out.println("found after " + parents.size() + " boards");
                return Optional.of(rebuild(parents, start, goal));
            }
            current.moves().stream()
                    .map(current::move)
                    .filter(neighbour -> parents.putIfAbsent(neighbour, current) == null)
                    .forEach(frontier::add);
        } while (frontier.size() > 0);
        return Optional.empty();
    }

    private static List<Move> rebuild(Map<Board, Board> parents, Board start, Board end) {
        if (end.equals(start)) {
            return new ArrayList<>();
        }
        Board parent = parents.get(end);
        List<Move> moves = rebuild(parents, start, parent);
        parent.moves().stream().filter(move -> parent.move(move).equals(end)).forEach(moves::add);
        return moves;
    }
}
