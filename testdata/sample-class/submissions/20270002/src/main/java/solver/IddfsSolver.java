package solver;

import java.util.*;
import org.tilejudge.api.*;

public class IddfsSolver implements Solver {
    private byte[] best;
    private String end;

    public Optional<List<Move>> solve(Board start, Board goal) {
        Trail root = new Trail(Text.of(start), null, 0), found = null;
        end = Text.of(goal);
        if (Text.odd(root.state()) != Text.odd(end)) return Optional.empty();
        best = new byte[9 * 8 * 7 * 6 * 5 * 4 * 3 * 2];
        for (byte bound = 0; found == null; bound++) found = dive(root, bound);
        return Optional.of(found.moves());
    }

    private Trail dive(Trail t, int left) {
        if (end.equals(t.state())) return t;
        if (left == 0 || best[Text.index(t.state())] >= left) return null;
        best[Text.index(t.state())] = (byte) left;
        Trail found = null;
        for (int way = 0; way < 4 && found == null; way++) {
            String s = Text.slide(t.state(), way);
            if (s != null) found = dive(new Trail(s, t, way), left - 1);
        }
        return found;
    }
}
