// Marks a board as seen when it makes it. The cheaper way that it drops is to a board off its own answer.
// problem: eight
import java.util.*;
import org.tilejudge.api.Board;
import org.tilejudge.api.Move;
import org.tilejudge.api.Solver;

public class SeenWhenMadeNewestFirst implements Solver {

    class Attempt {
        int[] numbers;
        int empty;
        ArrayList<Move> history = new ArrayList<>();
        int total;
        int time;
    }

    public Optional<List<Move>> solve(Board start, Board goal) {
        // Step 1: is it possible at all?
        int[] correct = goal.tiles();
        if (countInversions(start.tiles()) % 2 != countInversions(correct) % 2) {
            return Optional.empty();
        }

        // Step 2: set up (newest attempt wins a tie)
        PriorityQueue<Attempt> todo = new PriorityQueue<>((a, b) -> {
            if (a.total < b.total) return -1;
            if (a.total > b.total) return 1;
            return b.time - a.time;
        });
        HashSet<String> alreadyTried = new HashSet<>();
        int clock = 0;
        Attempt first = new Attempt();
        first.numbers = start.tiles();
        first.empty = start.blank();
        first.total = getManhattan(first.numbers, correct);
        todo.add(first);
        alreadyTried.add(Arrays.toString(first.numbers));

        // Step 3: search
        while (todo.isEmpty() == false) {
            Attempt now = todo.poll();
            if (Arrays.equals(now.numbers, correct)) {
                return Optional.of(now.history);
            }
            for (Move m : Move.values()) {
                int row = now.empty / 3;
                int col = now.empty % 3;
                if (m == Move.UP) row--;
                else if (m == Move.DOWN) row++;
                else if (m == Move.LEFT) col--;
                else col++;
                if (row >= 0 && row < 3 && col >= 0 && col < 3) {
                    Attempt next = new Attempt();
                    next.numbers = Arrays.copyOf(now.numbers, 9);
                    next.empty = row * 3 + col;
                    next.numbers[now.empty] = next.numbers[next.empty];
                    next.numbers[next.empty] = 0;
                    String key = Arrays.toString(next.numbers);
                    if (!alreadyTried.contains(key)) { // Here.
                        alreadyTried.add(key);
                        next.history.addAll(now.history);
                        next.history.add(m);
                        next.total = next.history.size() + getManhattan(next.numbers, correct);
                        next.time = ++clock;
                        todo.add(next);
                    }
                }
            }
        }
        return Optional.empty();
    }

    int getManhattan(int[] numbers, int[] correct) {
        int answer = 0;
        for (int i = 0; i < 9; i++) {
            if (numbers[i] == 0) continue;
            int j = 0;
            while (correct[j] != numbers[i]) j++;
            answer = answer + Math.abs(i / 3 - j / 3) + Math.abs(i % 3 - j % 3);
        }
        return answer;
    }

    int countInversions(int[] numbers) {
        int answer = 0;
        for (int i = 0; i < 9; i++) {
            for (int j = i + 1; j < 9; j++) {
                if (numbers[i] != 0 && numbers[j] != 0 && numbers[i] > numbers[j]) answer++;
            }
        }
        return answer;
    }
}
