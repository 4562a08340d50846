// Reads the queue's size again while the queue changes.
// problem: acwing845
// says: which is the fewest
import java.io.*;
import java.util.*;

public class GrowingLevel {
    static final String GOAL = "12345678x";

    public static void main(String[] args) throws IOException {
        String start = new BufferedReader(new InputStreamReader(System.in)).readLine().replace(" ", "");
        System.out.println(steps(start));
    }

    static int steps(String start) {
        Set<String> seen = new HashSet<>();
        Queue<String> queue = new ArrayDeque<>(List.of(start));
        for (int level = 0; !queue.isEmpty(); level++) {
            for (int taken = 0; taken < queue.size(); taken++) {
                String state = queue.poll();
                if (state.equals(GOAL)) {
                    return level;
                }
                int from = state.indexOf('x');
                for (int to : new int[] {from - 3, from + 3, from - 1, from + 1}) {
                    if (to >= 0 && to < 9 && (to / 3 == from / 3 || to % 3 == from % 3)) {
                        StringBuilder next = new StringBuilder(state);
                        next.setCharAt(from, state.charAt(to));
                        next.setCharAt(to, 'x');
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
