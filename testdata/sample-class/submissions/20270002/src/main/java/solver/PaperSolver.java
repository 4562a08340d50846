package solver;

import java.util.*;
import org.tilejudge.api.*;

public class PaperSolver implements Solver {
    public Optional<List<Move>> solve(Board start, Board goal) {
        String first = Text.of(start), end = Text.of(goal);
        if (Text.odd(first) != Text.odd(end)) return Optional.empty();
        // A queue for each f, so that the oldest of equals comes first.
        TreeMap<Integer, Deque<Trail>> buckets = new TreeMap<>();
        Set<String> made = new HashSet<>(Set.of(first));
        Trail t = new Trail(first, null, 0);
        while (!t.state().equals(end)) {
            for (int way = 0; way < 4 && t.length() < 39; way++) {
                String s = Text.slide(t.state(), way);
                if (s == null || !made.add(s)) continue;
                int f = t.length() + PaperHeuristic.of(s, end);
                buckets.computeIfAbsent(f, key -> new ArrayDeque<>()).add(new Trail(s, t, way));
            }
            t = buckets.firstEntry().getValue().poll();
            buckets.values().removeIf(Deque::isEmpty);
        }
        return Optional.of(t.moves());
    }
}
