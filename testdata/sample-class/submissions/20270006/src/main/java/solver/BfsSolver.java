package solver;

import java.util.*;
import org.tilejudge.api.*;

public class BfsSolver implements Solver {
    @Override
    public Optional<List<Move>> solve(Board start, Board goal) {
        // Every board that is found gets the next number.
        int[] packed = new int[181441];
        int[] father = new int[packed.length];
        Move[] how = new Move[packed.length];
        int[] table = new int[1 << 19];
        int size = 1;
        packed[0] = pack(start);
        int target = pack(goal);
        insert(table, packed[0]);
        for (int at = 0; at < size; at++) {
            if (packed[at] == target) {
                Deque<Move> moves = new ArrayDeque<>();
                for (int n = at; n > 0; n = father[n]) {
                    moves.push(how[n]);
                }
                return Optional.of(List.copyOf(moves));
            }
            Board here = unpack(packed[at]);
            for (Move move : here.moves()) {
                packed[size] = pack(here.move(move));
                father[size] = at;
                how[size] = move;
                size += insert(table, packed[size]) ? 1 : 0;
            }
        }
        return Optional.empty();
    }

    private static boolean insert(int[] table, int key) {
        int slot = (key * 0x61C88647) >>> 13;
        while (table[slot] != 0 && table[slot] != key) {
            slot = (slot + 1) % table.length;
        }
        boolean fresh = table[slot] == 0;
        table[slot] = key;
        return fresh;
    }

    private static int pack(Board board) {
        int number = 0;
        for (int tile : board.tiles()) {
            number = number * 10 + tile;
        }
        return number;
    }

    private static Board unpack(int number) {
        int[] tiles = new int[9];
        for (int cell = 8; cell >= 0; cell--, number /= 10) {
            tiles[cell] = number % 10;
        }
        return Board.of(3, 3, tiles);
    }
}
