import java.util.*;
import org.tilejudge.api.*;

public class MySolver implements Solver {
    @Override
    public Optional<List<Move>> solve(Board start, Board goal) {
        List<long[]> hoard = new ArrayList<>();
        while (true) {
            hoard.add(new long[1024]);
        }
    }
}
