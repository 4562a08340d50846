package org.tilejudge.lab;

import java.util.ArrayList;
import java.util.List;
import org.tilejudge.api.Board;
import org.tilejudge.formats.Puzzle;
import org.tilejudge.judge.batch.BatchProgram;
import org.tilejudge.message.InputException;
import org.tilejudge.message.Message;
import org.tilejudge.puzzle.Distances;
import org.tilejudge.puzzle.ShortestPaths;
import org.tilejudge.support.Progress;

/**
 * What a course report needs beside a comparison.
 *
 * @param searches each solver's search on the same board, which is near enough to the goal for its tree to be drawn
 * @param notAudited why a heuristic has no audit
 */
public record CourseReport(List<Solution> searches, List<Audit> audits, List<Message> notAudited) {
    /** A breadth-first tree of this depth still fits across a page. */
    private static final int TREE_DISTANCE = 4;

    /**
     * Traces the solvers that solved anything, and audits the heuristics. Progress is one for each of both.
     *
     * @param solvers in the comparison's order
     */
    public static CourseReport of(
            Comparison comparison, List<BatchProgram> solvers, List<BatchProgram> heuristics, Progress progress) {
        Board goal = comparison.goal();
        int distance = Math.min(TREE_DISTANCE, ShortestPaths.farthest(goal));
        Puzzle puzzle = new Puzzle(
                ShortestPaths.sample(goal, distance, 1, comparison.seed()).get(0), goal);
        List<Solution> searches = new ArrayList<>();
        for (int number = 0; number < solvers.size(); number++) {
            String name = comparison.solvers().get(number);
            if (comparison.rowsOf(name).stream().anyMatch(row -> row.means() != null)) {
                BatchProgram solver = solvers.get(number).named(name);
                searches.add(Solution.of(solver, puzzle).traced(solver));
            }
            progress.advance(1);
        }
        List<Audit> audits = new ArrayList<>();
        List<Message> notAudited = new ArrayList<>();
        for (BatchProgram heuristic : heuristics) {
            try {
                audits.add(audit(heuristic, goal));
            } catch (InputException noEstimate) {
                notAudited.add(noEstimate.reason());
            }
            progress.advance(1);
        }
        return new CourseReport(searches, audits, notAudited);
    }

    private static Audit audit(BatchProgram heuristic, Board goal) {
        if (!ShortestPaths.hasTable(goal)) {
            throw new InputException(Message.of("lab.report.too-large", heuristic.name(), Distances.MOST_CELLS));
        }
        return new Auditor(goal).audit(heuristic, Progress.NONE);
    }
}
