package ladder;

import java.util.*;

public class Ladder {
    public static List<String> between(String from, String to, Words words) {
        Map<String, String> before = new HashMap<>(Map.of(from, from));
        Deque<String> open = new ArrayDeque<>(List.of(from));
        while (!open.isEmpty() && !before.containsKey(to)) {
            String word = open.removeFirst();
            for (String next : words.beside(word)) {
                if (before.putIfAbsent(next, word) == null) {
                    open.addLast(next);
                }
            }
        }
        LinkedList<String> ladder = new LinkedList<>();
        for (String word = to; before.containsKey(word) && !ladder.contains(from); word = before.get(word)) {
            ladder.addFirst(word);
        }
        return ladder;
    }
}
