package org.tilejudge.bench.jmh;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import org.tilejudge.api.Board;
import org.tilejudge.api.Solver;
import org.tilejudge.reference.TableSolver;

/** Random solvable 3x3 boards, each with a random goal, and the same ones in every run. */
final class Workload {

    private static final long SEED = 8;

    private record Task(Board start, Board goal) {}

    private final List<Task> tasks = new ArrayList<>();

    Workload(int boards) {
        Random random = new Random(SEED);
        Solver table = new TableSolver();
        while (tasks.size() < boards) {
            Task task = new Task(shuffled(random), shuffled(random));
            if (table.solve(task.start(), task.goal()).isPresent()) {
                tasks.add(task);
            }
        }
    }

    /** Solves every board and returns the sum of the lengths, so that the JIT cannot drop the work. */
    int solveWith(Solver solver) {
        int moves = 0;
        for (Task task : tasks) {
            moves += solver.solve(task.start(), task.goal()).orElseThrow().size();
        }
        return moves;
    }

    private static Board shuffled(Random random) {
        List<Integer> tiles = new ArrayList<>(List.of(0, 1, 2, 3, 4, 5, 6, 7, 8));
        Collections.shuffle(tiles, random);
        return Board.of(3, 3, tiles.stream().mapToInt(Integer::intValue).toArray());
    }
}
