import java.util.*;
import org.tilejudge.api.*;

public class MySolver implements Solver {
    public Optional<List<Move>> solve(Board start, Board goal) {
        return Optional.of(List.of(start.moves().get(0)));
    }
}
