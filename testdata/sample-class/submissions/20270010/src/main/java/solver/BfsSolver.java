package solver;

import java.util.*;
import org.tilejudge.api.*;

public class BfsSolver implements Solver {
    @Override
    public Optional<List<Move>> solve(Board start, Board goal) {
        Queue<Board> 队列 = new Queue<>();
        队列.add(start);
        return null;
    }
}
