// Walks a list by index, and never asks whether it has seen a board.
// problem: eight
import java.util.*;
import org.tilejudge.api.*;

public class ListByIndex implements Solver {
    record Step(Board board, Step before, Move move) {}

    public Optional<List<Move>> solve(Board start, Board goal) {
        ArrayList<Step> all = new ArrayList<>();
        all.add(new Step(start, null, null));
        for (int at = 0; at < all.size(); at++) {
            Step now = all.get(at); // Here.
            if (now.board.equals(goal)) {
                LinkedList<Move> path = new LinkedList<>();
                for (; now.move != null; now = now.before) path.addFirst(now.move);
                return Optional.of(path);
            }
            for (Move move : now.board.moves()) all.add(new Step(now.board.move(move), now, move));
        }
        return Optional.empty();
    }
}
