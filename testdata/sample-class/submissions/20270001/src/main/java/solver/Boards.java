package solver;

import java.util.*;
import org.tilejudge.api.*;

final class Boards {
    static final int PERMUTATIONS = 362880;

    static int rank(Board board) {
        int[] tiles = board.tiles();
        int rank = 0;
        for (int i = 0; i < tiles.length; i++) {
            int smaller = 0;
            for (int j = i + 1; j < tiles.length; j++) {
                if (tiles[j] < tiles[i]) {
                    smaller++;
                }
            }
            rank = rank * (tiles.length - i) + smaller;
        }
        return rank;
    }

    static boolean reaches(Board start, Board goal) {
        return inversions(start.tiles()) % 2 == inversions(goal.tiles()) % 2;
    }

    private static int inversions(int[] tiles) {
        int count = 0;
        for (int i = 0; i < tiles.length; i++) {
            for (int j = 0; j < i; j++) {
                if (tiles[i] != 0 && tiles[j] > tiles[i]) {
                    count++;
                }
            }
        }
        return count;
    }

    static List<Move> pathBack(Board start, Board goal, Move[] cameBy) {
        LinkedList<Move> path = new LinkedList<>();
        Board board = goal;
        while (!board.equals(start)) {
            Move last = cameBy[rank(board)];
            path.addFirst(last);
            board = board.move(last.opposite());
        }
        return path;
    }
}
