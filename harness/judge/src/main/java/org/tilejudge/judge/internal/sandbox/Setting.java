package org.tilejudge.judge.internal.sandbox;

import java.util.List;
import org.tilejudge.judge.Isolation;

/**
 * The isolation that workers get here.
 *
 * @param obstacle why it is less than was wanted, or empty
 */
public record Setting(Isolation isolation, String obstacle) {

    /** Returns what a reader of results should be told. */
    public List<String> notes() {
        return obstacle.isEmpty()
                ? List.of()
                : List.of("Run with two of the sandbox's three layers: " + obstacle + ".");
    }
}
