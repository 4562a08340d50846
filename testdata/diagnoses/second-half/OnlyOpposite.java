// Turns each move of the half from the goal round, but keeps their order.
// problem: eight
// says: in reverse order
import java.util.*;
import org.tilejudge.api.*;

public class OnlyOpposite implements Solver {
    @Override
    public Optional<List<Move>> solve(Board start, Board goal) {
        Map<Board, List<Move>> front = new HashMap<>(Map.of(start, List.of()));
        Map<Board, List<Move>> back = new HashMap<>(Map.of(goal, List.of()));
        Queue<Board> forwards = new ArrayDeque<>();
        Queue<Board> backwards = new ArrayDeque<>();
        forwards.add(start);
        backwards.add(goal);
        Board meeting = start.equals(goal) ? start : null;
        while (meeting == null && !forwards.isEmpty()) {
            meeting = grow(forwards, front, back);
            meeting = meeting != null ? meeting : grow(backwards, back, front);
        }
        if (meeting == null) {
            return Optional.empty();
        }
        List<Move> half = new ArrayList<>(back.get(meeting));
        half.replaceAll(Move::opposite);
        List<Move> path = new ArrayList<>(front.get(meeting));
        path.addAll(half);
        return Optional.of(path);
    }

    private static Board grow(Queue<Board> layer, Map<Board, List<Move>> own, Map<Board, List<Move>> other) {
        for (int left = layer.size(); left > 0; left--) {
            Board board = layer.remove();
            for (Move move : board.moves()) {
                Board next = board.move(move);
                List<Move> way = new ArrayList<>(own.get(board));
                way.add(move);
                if (own.putIfAbsent(next, way) == null) {
                    layer.add(next);
                }
                if (other.containsKey(next)) {
                    return next;
                }
            }
        }
        return null;
    }
}
