// Has a right parity test, and refuses all boards since it compares strings with ==.
// problem: luogu-p1379
import java.io.*;
import java.util.*;

public class ComparesReferences {
    static final String GOAL = "123804765";

    public static void main(String[] args) throws IOException {
        String start = new BufferedReader(new InputStreamReader(System.in)).readLine();
        System.out.println(solvable(start) ? steps(start) : -1);
    }

    static boolean solvable(String state) {
        int pairs = 0;
        for (int i = 0; i < 9; i++) {
            for (int j = i + 1; j < 9; j++) {
                if (state.charAt(j) != '0' && state.charAt(i) > state.charAt(j)) pairs++;
            }
        }
        return pairs % 2 == 1;
    }

    static int steps(String start) {
        Set<String> seen = new HashSet<>();
        Queue<String> queue = new ArrayDeque<>(List.of(start));
        for (int level = 0; !queue.isEmpty(); level++) {
            for (int left = queue.size(); left > 0; left--) {
                String state = queue.poll(); // Here.
                if (state == GOAL) {
                    return level;
                }
                int from = state.indexOf('0');
                for (int to : new int[] {from - 3, from + 3, from - 1, from + 1}) {
                    if (to >= 0 && to < 9 && (to / 3 == from / 3 || to % 3 == from % 3)) {
                        StringBuilder next = new StringBuilder(state);
                        next.setCharAt(from, state.charAt(to));
                        next.setCharAt(to, '0');
                        if (seen.add(next.toString())) {
                            queue.offer(next.toString());
                        }
                    }
                }
            }
        }
        return -1;
    }
}
