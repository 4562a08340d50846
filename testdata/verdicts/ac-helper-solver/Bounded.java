import java.util.*;
import org.tilejudge.api.*;

class Bounded implements Solver {
    Bounded(int depth) {}

    @Override
    public Optional<List<Move>> solve(Board start, Board goal) {
        return Optional.empty();
    }
}
