package org.tilejudge.reference;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.function.Supplier;
import org.tilejudge.api.Board;
import org.tilejudge.api.SearchListener;
import org.tilejudge.api.Solver;

/** Writes down all that a solver reports, as lines such as {@code generated 123456780:2:17}. */
final class Recorder implements SearchListener {

    private final List<String> events = Collections.synchronizedList(new ArrayList<>());

    static List<String> eventsOf(Solver solver, String start, String goal) {
        Recorder recorder = new Recorder();
        solver.solve(Board.parse(start), Board.parse(goal), recorder);
        return recorder.events;
    }

    @Override
    public void round(int limit) {
        events.add("round " + limit);
    }

    @Override
    public void generated(Supplier<Board> board, int depth, int f) {
        events.add("generated " + digits(board) + ":" + depth + ":" + f);
    }

    @Override
    public void expanded(Supplier<Board> board, int depth) {
        events.add("expanded " + digits(board) + ":" + depth);
    }

    @Override
    public void pruned(Supplier<Board> board, int depth) {
        events.add("pruned " + digits(board) + ":" + depth);
    }

    private static String digits(Supplier<Board> board) {
        return board.get().toString().replaceAll("[ /]", "");
    }
}
