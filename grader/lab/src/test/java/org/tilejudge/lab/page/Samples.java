package org.tilejudge.lab.page;

import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import org.tilejudge.api.Board;
import org.tilejudge.api.Move;
import org.tilejudge.formats.Letters;
import org.tilejudge.formats.Puzzle;
import org.tilejudge.judge.Size;
import org.tilejudge.judge.batch.BoardFailure;
import org.tilejudge.judge.search.Algorithm;
import org.tilejudge.lab.Comparison;
import org.tilejudge.lab.NodeCount;
import org.tilejudge.lab.SearchTrace;
import org.tilejudge.lab.Solution;

/** Results built by hand, so that no solver has to run. */
final class Samples {

    static final Board START = Board.parse("283164705");

    private Samples() {}

    /** A solver that plays these moves, which are taken to be optimal and to end at the goal. */
    static Solution solution(Board start, String letters, SearchTrace trace) {
        List<Move> moves = Letters.read(letters);
        Board goal = start;
        for (Move move : moves) {
            goal = goal.move(move);
        }
        NodeCount nodes = trace == null ? null : new NodeCount(1234, 567, 0);
        return new Solution(
                "mine",
                new Puzzle(start, goal),
                moves.size(),
                moves,
                null,
                Duration.ofMillis(3),
                Size.mib(1),
                nodes,
                trace,
                Algorithm.UNKNOWN);
    }

    /** No moves: a failure, or with {@code null} the right answer to an unreachable board. */
    static Solution unsolved(String solver, BoardFailure failure) {
        return new Solution(
                solver,
                new Puzzle(START, Board.parse("123456780")),
                null,
                null,
                failure,
                Duration.ZERO,
                Size.mib(1),
                null,
                null,
                Algorithm.UNKNOWN);
    }

    /** The first nodes of a walk by breadth. A move that undoes the last is pruned, and first moves are the path. */
    static SearchTrace trace(Board start, int size) {
        List<SearchTrace.Node> nodes =
                new ArrayList<>(List.of(new SearchTrace.Node(start, 0, 0, null, 1, false, true)));
        for (int index = 0; nodes.size() < size; index++) {
            SearchTrace.Node parent = nodes.get(index);
            Board before =
                    parent.parent() == null ? null : nodes.get(parent.parent()).board();
            boolean onPath = parent.onPath();
            for (Move move : parent.pruned() ? List.<Move>of() : parent.board().moves()) {
                Board board = parent.board().move(move);
                boolean pruned = board.equals(before);
                nodes.add(new SearchTrace.Node(
                        board, parent.depth() + 1, parent.depth() + 9, index, null, pruned, onPath && !pruned));
                onPath &= pruned;
            }
        }
        List<SearchTrace.Round> rounds = List.of(
                new SearchTrace.Round(4, new NodeCount(30, 20, 10)),
                new SearchTrace.Round(6, new NodeCount(1204, 547, 0)));
        return new SearchTrace(nodes.subList(0, size), size < 400, rounds, List.of(2L, 6L, 1226L));
    }

    /** Each solver does ten times the work of the one before it, and only the first is optimal. */
    static Comparison comparison(List<String> solvers, List<Integer> distances) {
        List<Comparison.Row> rows = new ArrayList<>();
        for (int number = 0; number < solvers.size(); number++) {
            for (int distance : distances) {
                double nodes = distance * Math.pow(10, number);
                Comparison.Means means = new Comparison.Means(
                        distance + number,
                        nodes,
                        nodes / 2,
                        Duration.ofNanos((long) nodes),
                        Size.mib(number),
                        nodes * 90);
                rows.add(new Comparison.Row(solvers.get(number), distance, 4, number == 0 ? 4 : 3, 0, means, null));
            }
        }
        return new Comparison(START, 7, 4, rows);
    }
}
