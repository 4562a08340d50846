package org.tilejudge.practice.drill;

import java.time.Duration;
import java.util.List;
import java.util.stream.Stream;
import org.tilejudge.formats.Puzzle;
import org.tilejudge.judge.Limits;
import org.tilejudge.judge.Size;
import org.tilejudge.puzzle.Shape;
import org.tilejudge.puzzle.ShortestPaths;

/**
 * A drill's tests.
 *
 * @param examples those that the prompt shows
 * @param hidden those that look for wrong answers, the easiest first
 * @param large those that only the drill's own algorithm gets through
 * @param memory what a large one may keep alive
 */
public record Cases(List<TestCall> examples, List<TestCall> hidden, List<TestCall> large, Size memory) {

    /** What a large call may take: many times what a plain solution needs, debug prints included. */
    public static final Duration LARGE_TIME = Duration.ofSeconds(20);

    /** How often a call may ask {@code isGoal}. At 31 moves IDDFS+ needs 2.6 million, and plain IDDFS 29 to 151. */
    public static final int MOST_GOAL_TESTS = 10_000_000;

    /** A search of all such boards takes no time. */
    private static final int FEW_CELLS = 6;

    static Cases small(List<TestCall> examples, List<TestCall> hidden) {
        return new Cases(examples, hidden, List.of(), Limits.DEFAULT.memory());
    }

    /** Returns the examples and then the hidden tests. */
    public List<TestCall> light() {
        return Stream.concat(examples.stream(), hidden.stream()).toList();
    }

    /** Returns the limits of a large call. */
    public Limits largeLimits() {
        return Limits.DEFAULT.withTime(LARGE_TIME).withMemory(memory);
    }

    /** Returns the limits for any call: those of the large ones if it is harder than all the light ones. */
    public Limits limitsFor(TestCall call) {
        return large.isEmpty()
                        || difficulty(call)
                                <= light().stream()
                                        .mapToInt(Cases::difficulty)
                                        .max()
                                        .orElseThrow()
                ? Limits.DEFAULT
                : largeLimits();
    }

    /** Returns the distance, or more than any if a search may have to meet very many boards. */
    private static int difficulty(TestCall call) {
        Puzzle puzzle = call.puzzle().orElseThrow();
        int cells = Shape.of(puzzle.goal()).cells();
        if (cells <= FEW_CELLS) {
            return 0;
        }
        return ShortestPaths.hasTable(puzzle.goal())
                ? ShortestPaths.distance(puzzle).orElse(Integer.MAX_VALUE)
                : Integer.MAX_VALUE;
    }
}
