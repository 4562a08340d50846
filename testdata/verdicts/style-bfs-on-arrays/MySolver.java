import java.util.*;
import org.tilejudge.api.*;

public class MySolver implements Solver {
    static final class State {
        int[] cells;
        int blank;
        State parent;
        Move move;

        @Override
        public boolean equals(Object other) {
            return Arrays.equals(cells, ((State) other).cells);
        }

        @Override
        public int hashCode() {
            return Arrays.hashCode(cells);
        }
    }

    @Override
    public Optional<List<Move>> solve(Board start, Board goal) {
        int[] target = goal.tiles();
        State first = new State();
        first.cells = start.tiles();
        first.blank = start.blank();
        Set<State> seen = new HashSet<>(Set.of(first));
        for (Deque<State> open = new ArrayDeque<>(seen); !open.isEmpty(); ) {
            State state = open.poll();
            if (Arrays.equals(state.cells, target)) {
                List<Move> path = new ArrayList<>();
                for (; state.parent != null; state = state.parent) {
                    path.add(0, state.move);
                }
                return Optional.of(path);
            }
            for (Move move : Move.values()) {
                int row = state.blank / 3 + (move == Move.UP ? -1 : move == Move.DOWN ? 1 : 0);
                int column = state.blank % 3 + (move == Move.LEFT ? -1 : move == Move.RIGHT ? 1 : 0);
                if (Math.min(row, column) >= 0 && Math.max(row, column) < 3) {
                    State next = new State();
                    next.cells = Arrays.copyOf(state.cells, 9);
                    next.blank = row * 3 + column;
                    next.cells[state.blank] = next.cells[next.blank];
                    next.cells[next.blank] = 0;
                    next.parent = state;
                    next.move = move;
                    if (seen.add(next)) {
                        open.add(next);
                    }
                }
            }
        }
        return Optional.empty();
    }
}
