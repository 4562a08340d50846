package solver;

import org.tilejudge.api.*;

public class PaperHeuristic implements Heuristic {
    @Override
    public int estimate(Board board, Board goal) {
        return 0;
    }
}
