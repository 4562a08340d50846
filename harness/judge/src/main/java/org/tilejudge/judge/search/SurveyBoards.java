package org.tilejudge.judge.search;

import static java.util.Comparator.comparingInt;

import java.util.Collections;
import java.util.List;
import org.tilejudge.api.Board;
import org.tilejudge.api.Heuristic;
import org.tilejudge.formats.Puzzle;
import org.tilejudge.puzzle.BoardGenerator;
import org.tilejudge.puzzle.ShortestPaths;
import org.tilejudge.reference.ManhattanHeuristic;

/**
 * Fixed boards on which a search shows its kind: near enough for any, and too winding for a heuristic to go straight.
 */
public final class SurveyBoards {

    private static final List<Integer> DISTANCES = List.of(10, 14, 18);
    private static final int CANDIDATES = 12;
    private static final long SEED = 1985;

    private SurveyBoards() {}

    /** Returns them for a goal, the nearest first and none beyond a distance. A goal without a table has none. */
    public static List<Puzzle> of(Board goal, int farthest) {
        if (!ShortestPaths.hasTable(goal)) {
            return List.of();
        }
        BoardGenerator boards = new BoardGenerator(goal, SEED);
        Heuristic manhattan = new ManhattanHeuristic();
        return DISTANCES.stream()
                .map(distance -> Math.min(distance, Math.min(farthest, ShortestPaths.farthest(goal))))
                .distinct()
                .map(distance -> Collections.min(
                        boards.sample(distance, CANDIDATES), comparingInt(board -> manhattan.estimate(board, goal))))
                .map(start -> new Puzzle(start, goal))
                .toList();
    }
}
