import java.util.*;
import org.tilejudge.api.*;

public class MySolver implements Solver {
    @Override
    public Optional<List<Move>> solve(Board start, Board goal) {
        return null;
    }
}
