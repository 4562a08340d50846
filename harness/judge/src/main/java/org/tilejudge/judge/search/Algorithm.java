package org.tilejudge.judge.search;

import java.util.EnumSet;
import java.util.List;
import java.util.stream.Stream;
import org.tilejudge.message.Message;
import org.tilejudge.support.Texts;

/** The kinds of search that can be told apart by the order in which they expand boards. */
public enum Algorithm {
    BFS,
    DFS,
    IDDFS,
    GREEDY,
    ASTAR,
    IDASTAR,
    BIDIRECTIONAL,
    UNKNOWN;

    /** Returns the one that a word such as {@code bfs} or {@code A*} asks for. */
    public static Algorithm named(String word) {
        return Texts.choice(
                word.replace("*", "star"), EnumSet.range(BFS, BIDIRECTIONAL).toArray(Algorithm[]::new));
    }

    /** Returns the one on which all of these agree that aren't unknown. */
    public static Algorithm agreed(Stream<Algorithm> seen) {
        List<Algorithm> named = seen.filter(each -> each != UNKNOWN).distinct().toList();
        return named.size() == 1 ? named.get(0) : UNKNOWN;
    }

    /** Returns its name for a reader. */
    public Message title() {
        return Message.of("judge.algorithm." + Texts.word(this));
    }
}
