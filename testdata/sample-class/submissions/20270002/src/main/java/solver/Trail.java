package solver;

import java.util.*;
import org.tilejudge.api.*;

record Trail(String state, Trail parent, int way) {
    int length() {
        return parent == null ? 0 : parent.length() + 1;
    }

    List<Move> moves() {
        List<Move> all = parent == null ? new ArrayList<>() : parent.moves();
        if (parent != null) all.add(Text.MOVES[way]);
        return all;
    }
}
