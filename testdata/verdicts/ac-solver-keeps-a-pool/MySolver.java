import java.util.*;
import java.util.concurrent.*;
import org.tilejudge.api.*;

public class MySolver implements Solver {
    private final ExecutorService pool = Executors.newFixedThreadPool(2);

    @Override
    public Optional<List<Move>> solve(Board start, Board goal) {
        pool.execute(() -> {});
        for (Move move : start.moves()) {
            if (start.move(move).equals(goal)) {
                return Optional.of(List.of(move));
            }
        }
        return Optional.of(List.of());
    }
}
