package solver;

import java.util.*;
import org.tilejudge.api.*;

public class BfsSolver implements Solver {
    public Optional<List<Move>> solve(Board start, Board goal) {
        String end = Text.of(goal);
        List<Trail> layer = List.of(new Trail(Text.of(start), null, 0));
        Set<String> seen = new HashSet<>(Set.of(Text.of(start)));
        while (!layer.isEmpty()) {
            List<Trail> deeper = new ArrayList<>();
            for (Trail t : layer) {
                if (t.state().equals(end)) return Optional.of(t.moves());
                for (int way = 0; way < 4; way++) {
                    String s = Text.slide(t.state(), way);
                    if (s != null && seen.add(s)) deeper.add(new Trail(s, t, way));
                }
            }
            layer = deeper;
        }
        return Optional.empty();
    }
}
