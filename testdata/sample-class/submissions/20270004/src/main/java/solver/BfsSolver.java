package solver;

import java.util.*;
import org.tilejudge.api.*;

public class BfsSolver implements Solver {
    public Optional<List<Move>> solve(Board start, Board goal) {
        // 从目标倒着搜，这样路径不用反转
        HashMap<Board, Move> towardsGoal = new HashMap<>();
        LinkedList<Board> waiting = new LinkedList<>();
        towardsGoal.put(goal, Move.UP);
        waiting.offer(goal);
        while (towardsGoal.get(start) == null) {
            Board head = waiting.poll();
            if (head == null) {
                return Optional.empty();
            }
            head.moves().forEach(m -> {
                if (towardsGoal.putIfAbsent(head.move(m), m.opposite()) == null) {
                    waiting.offer(head.move(m));
                }
            });
        }
        List<Move> answer = new ArrayList<>();
        for (Board at = start; !at.equals(goal); at = at.move(towardsGoal.get(at))) {
            answer.add(towardsGoal.get(at));
        }
        return Optional.of(answer);
    }
}
