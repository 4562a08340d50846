package org.tilejudge.hints;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.tilejudge.api.Board;
import org.tilejudge.api.Move;
import org.tilejudge.formats.Answer;
import org.tilejudge.formats.Puzzle;

/** The answers are those of a puzzle in which the blank may leave by one edge and come in by the other. */
final class EdgeWrap implements BugDetector {
    /** What {@link Board#move} throws. */
    private static final Pattern REFUSED = Pattern.compile("the blank cannot move (LEFT|RIGHT) on ([\\d /]+\\d)");

    @Override
    public List<Hint> explain(Evidence inquiry) {
        if (inquiry.failures().size() >= ENOUGH && inquiry.failures().stream().allMatch(EdgeWrap::triesToWrap)) {
            return List.of(Hint.of(
                    Cause.EDGE_WRAP,
                    "On {#0} boards it crashes, always by moving the blank from the end of one row towards another.",
                    inquiry.failures().size()));
        }
        if (EdgeRule.WRONG.stream().noneMatch(edges -> fits(edges, inquiry))) {
            return List.of();
        }
        // Moves that cross an edge and reach the goal speak for themselves, but one low count may be chance.
        boolean onlyCounts =
                inquiry.failures().stream().allMatch(failure -> failure.moves().isEmpty());
        if (onlyCounts && inquiry.scope().hasTable()) {
            inquiry.run(inquiry.ladder().acrossEdges());
        }
        if ((onlyCounts && inquiry.failures().size() < ENOUGH)
                || EdgeRule.WRONG.stream().noneMatch(edges -> fits(edges, inquiry))) {
            return List.of();
        }
        ProbeResult example = inquiry.failures().get(0);
        return List.of(Hint.of(
                Cause.EDGE_WRAP,
                "For {0} it answers {1}. That is right only if the blank may cross an edge, as is every"
                        + " wrong answer seen.",
                inquiry.name(example),
                example.quoted()));
    }

    private static boolean fits(EdgeRule edges, Evidence inquiry) {
        Map<Board, Map<Board, List<Move>>> byGoal = new HashMap<>();
        return inquiry.failures().stream().allMatch(seen -> {
            Puzzle puzzle = seen.puzzle();
            if (seen.answer() instanceof Answer.Length count
                    && count.length() < Math.min(ProbeStages.NEAR, seen.distance())) {
                List<Move> wrapped = byGoal.computeIfAbsent(puzzle.goal(), goal -> edges.around(goal, ProbeStages.NEAR))
                        .get(puzzle.start());
                return wrapped != null && wrapped.size() == count.length();
            }
            return seen.moves()
                    .filter(path -> edges.solves(puzzle, path) && !EdgeRule.WALLS.solves(puzzle, path))
                    .isPresent();
        });
    }

    private static boolean triesToWrap(ProbeResult failure) {
        Matcher refused = REFUSED.matcher(failure.test().message());
        try {
            return failure.crashed()
                    && refused.find()
                    && EdgeRule.NEXT_ROW
                            .move(Board.parse(refused.group(2)), Move.valueOf(refused.group(1)))
                            .isPresent();
        } catch (IllegalArgumentException notOurs) {
            return false;
        }
    }
}
