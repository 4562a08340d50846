package org.tilejudge.puzzle.slips;

import static org.tilejudge.puzzle.slips.BoardGraph.GOAL;
import static org.tilejudge.puzzle.slips.BoardGraph.NONE;

/** Simulates two searches that deepen, and tells whether they find a shortest path. */
final class DepthFirst {
    private final BoardGraph graph;
    private final int[] visitedIn;
    private int round;

    DepthFirst(BoardGraph graph) {
        this.graph = graph;
        visitedIn = new int[graph.size()];
    }

    /** Runs a round of IDDFS that never returns to a board, however many more moves it then has left. */
    boolean reachesWithOneVisitEach(int[] order, int start) {
        round++;
        return reaches(order, start, graph.distance(start));
    }

    /** Returns the length of the path that IDA* finds. */
    int movesOfIdaStar(Estimate estimate, int[] order, int start) {
        byte[] estimates = graph.values(estimate);
        int moves = NONE;
        for (int bound = estimates[start]; moves == NONE; bound++) {
            moves = movesWithin(estimates, order, start, NONE, bound);
        }
        return moves;
    }

    private boolean reaches(int[] order, int board, int left) {
        if (board == GOAL || left == 0 || visitedIn[board] == round) {
            return board == GOAL;
        }
        visitedIn[board] = round;
        for (int move : order) {
            int next = graph.after(board, move);
            if (next != NONE && reaches(order, next, left - 1)) {
                return true;
            }
        }
        return false;
    }

    private int movesWithin(byte[] estimates, int[] order, int board, int parent, int left) {
        if (estimates[board] > left) {
            return NONE;
        }
        if (board == GOAL) {
            return 0;
        }
        for (int move : order) {
            int next = graph.after(board, move);
            int rest = next == NONE || next == parent ? NONE : movesWithin(estimates, order, next, board, left - 1);
            if (rest != NONE) {
                return rest + 1;
            }
        }
        return NONE;
    }
}
