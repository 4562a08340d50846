package solver;

import java.util.*;
import org.tilejudge.api.*;

public class BfsSolver implements Solver {
    static class Step {
        Board board;
        Step before;
        Move tileGoes;
    }

    @Override
    public Optional<List<Move>> solve(Board start, Board goal) {
        Step first = new Step();
        first.board = start;
        ArrayList<Step> steps = new ArrayList<>(List.of(first));
        HashSet<Board> visited = new HashSet<>();
        for (int head = 0; head < steps.size(); head++) {
            Step step = steps.get(head);
            if (goal.equals(step.board)) {
                ArrayList<Move> result = new ArrayList<>();
                for (; step != first; step = step.before) {
                    result.add(step.tileGoes);
                }
                Collections.reverse(result);
                return Optional.of(result);
            }
            for (Move direction : step.board.moves()) {
                Step child = new Step();
                child.board = step.board.move(direction);
                child.before = step;
                child.tileGoes = direction.opposite();
                if (visited.add(child.board)) {
                    steps.add(child);
                }
            }
        }
        return Optional.empty();
    }
}
