package org.tilejudge.hints;

import static java.util.stream.Collectors.joining;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.tilejudge.api.Move;
import org.tilejudge.formats.Format;
import org.tilejudge.formats.Puzzle;
import org.tilejudge.judge.TestCase;
import org.tilejudge.puzzle.ShortestPaths;

/**
 * A board to try a submission on, with its right answer.
 *
 * @param shortest {@code null} if the goal can't be reached
 * @param before a board that comes first in the same input, or {@code null}
 */
record Probe(
        Puzzle puzzle,
        @Nullable List<Move> shortest,
        @Nullable Probe before) {
    /** Takes the answer from a distance table. */
    static Probe of(Puzzle puzzle) {
        return new Probe(puzzle, ShortestPaths.path(puzzle).orElse(null), null);
    }

    Probe after(Probe other) {
        return new Probe(puzzle, shortest, other);
    }

    boolean isReachable() {
        return shortest != null;
    }

    /** Returns the fewest moves. An unreachable board is farther than any other. */
    int distance() {
        return shortest == null ? Integer.MAX_VALUE : shortest.size();
    }

    TestCase asTest(Format format) {
        return asTest(before == null ? List.of(this) : List.of(before, this), format);
    }

    static TestCase asTest(List<Probe> all, Format format) {
        String answers = all.stream()
                .map(probe -> format.writeAnswer(Optional.ofNullable(probe.shortest)) + "\n")
                .collect(joining());
        return new TestCase(
                "probe", format.writeInput(all.stream().map(Probe::puzzle).toList()), answers, 1, Map.of());
    }
}
