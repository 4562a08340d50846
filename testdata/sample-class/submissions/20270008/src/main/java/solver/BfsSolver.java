package solver;

import java.util.*;
import org.tilejudge.api.*;

public class BfsSolver implements Solver {
    @Override
    public Optional<List<Move>> solve(Board start, Board goal) {
        return Optional.empty();
    }
}
