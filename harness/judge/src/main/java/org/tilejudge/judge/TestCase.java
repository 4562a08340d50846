package org.tilejudge.judge;

import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.Map;
import org.tilejudge.message.Message;

/**
 * One run's input.
 *
 * @param input all of stdin
 * @param answer a right output with shortest paths; empty where distance tables make it needless
 * @param referenceMoves the moves that references are on record as needing for all its boards, by their names
 */
public record TestCase(String name, String input, String answer, double weight, Map<String, Integer> referenceMoves) {

    /** Refuses a weight that isn't positive. */
    public TestCase {
        if (!(weight > 0) || Double.isInfinite(weight)) {
            throw BadInputException.of(Message.of("judge.test.weight", name, weight));
        }
        referenceMoves = Collections.unmodifiableMap(new LinkedHashMap<>(referenceMoves));
    }

    /** Returns a test of weight 1, with nothing on record. */
    public static TestCase of(String name, String input) {
        return new TestCase(name, input, "", 1, Map.of());
    }
}
