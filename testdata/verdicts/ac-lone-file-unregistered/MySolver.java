package solver;

import java.util.*;
import org.tilejudge.api.*;

public class MySolver implements Solver {
    @Override
    public Optional<List<Move>> solve(Board start, Board goal) {
        for (Move move : start.moves()) {
            if (start.move(move).equals(goal)) {
                return Optional.of(List.of(move));
            }
        }
        return Optional.of(List.of());
    }
}
