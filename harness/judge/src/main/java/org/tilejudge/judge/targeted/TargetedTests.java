package org.tilejudge.judge.targeted;

import org.tilejudge.judge.Problem;
import org.tilejudge.judge.TestCase;

/**
 * Tells the tests that have {@link org.tilejudge.puzzle.SlipBoards} from the others. It goes by their names, since a
 * random test may have such a board by chance, and a name lasts when a test is written to a file.
 */
public final class TargetedTests {
    private static final String ENDING = "-targeted";

    private TargetedTests() {}

    /** Returns what a test is called once it has such boards. */
    public static String name(TestCase test) {
        return test.name() + ENDING;
    }

    /** Tells whether a test has such boards. */
    public static boolean isOne(TestCase test) {
        return test.name().endsWith(ENDING);
    }

    /** Returns a problem with only its other tests. */
    public static Problem without(Problem problem) {
        return problem.withTests(
                problem.tests().stream().filter(test -> !isOne(test)).toList());
    }
}
