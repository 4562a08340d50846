import java.util.*;
import org.tilejudge.api.*;

public class MySolver implements Solver {
    @Override
    public Optional<List<Move>> solve(Board start, Board goal) {
        List<Board> visited = new ArrayList<>(List.of(start));
        List<List<Move>> paths = new ArrayList<>(List.of(List.of()));
        for (int index = 0; index < visited.size(); index++) {
            Board board = visited.get(index);
            if (board.equals(goal)) {
                return Optional.of(paths.get(index));
            }
            for (Move move : board.moves()) {
                Board next = board.move(move);
                if (!visited.contains(next)) {
                    visited.add(next);
                    paths.add(new ArrayList<>(paths.get(index)));
                    paths.get(paths.size() - 1).add(move);
                }
            }
        }
        return Optional.empty();
    }
}
