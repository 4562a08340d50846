package org.tilejudge.hints;

import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;
import org.tilejudge.api.Board;
import org.tilejudge.api.Move;
import org.tilejudge.formats.Answer;
import org.tilejudge.formats.Puzzle;
import org.tilejudge.judge.reason.Reasons;
import org.tilejudge.message.Message;

/**
 * Detects missing edge checks: the answers are those of a puzzle in which the blank may leave by one edge and come in
 * by the other.
 */
final class EdgeWrap implements BugDetector {
    /** A board as {@link Board#toString} writes it. */
    private static final Pattern BOARD = Pattern.compile("\\d+(?:[ /]\\d+)+");

    @Override
    public List<Hint> explain(Evidence evidence) {
        if (evidence.failures().size() >= ENOUGH && evidence.failures().stream().allMatch(EdgeWrap::triesToWrap)) {
            return List.of(Hint.of(
                    Cause.EDGE_WRAP,
                    Message.of("hints.evidence.wrap-crash", evidence.failures().size())));
        }
        if (EdgeRule.WRONG.stream().noneMatch(edges -> fits(edges, evidence))) {
            return List.of();
        }
        // Moves that cross an edge and reach the goal speak for themselves, but one low count may be chance.
        boolean onlyCounts =
                evidence.failures().stream().allMatch(failure -> failure.moves().isEmpty());
        if (onlyCounts && evidence.scope().hasTable()) {
            evidence.probing().run(evidence.stages().acrossEdges());
        }
        long checked = evidence.failures().stream()
                .filter(seen -> !isFarAndTooLow(seen))
                .count();
        if ((onlyCounts && checked < ENOUGH) || EdgeRule.WRONG.stream().noneMatch(edges -> fits(edges, evidence))) {
            return List.of();
        }
        ProbeResult example = evidence.failures().get(0);
        return List.of(Hint.of(
                Cause.EDGE_WRAP, Message.of("hints.evidence.wrap-answer", evidence.name(example), example.quoted())));
    }

    private static boolean fits(EdgeRule edges, Evidence evidence) {
        Map<Board, Map<Board, List<Move>>> byGoal = new HashMap<>();
        return evidence.failures().stream().allMatch(seen -> {
            Puzzle puzzle = seen.puzzle();
            if (isFarAndTooLow(seen)) {
                return true;
            }
            if (seen.answer() instanceof Answer.Length count && count.length() < seen.distance()) {
                List<Move> wrapped = byGoal.computeIfAbsent(puzzle.goal(), goal -> edges.around(goal, ProbeStages.NEAR))
                        .get(puzzle.start());
                return wrapped != null && wrapped.size() == count.length();
            }
            return seen.moves()
                    .filter(path -> edges.solves(puzzle, path) && !EdgeRule.WALLS.solves(puzzle, path))
                    .isPresent();
        });
    }

    /** Such a count is what wrapping would give, though its exact value isn't worked out. */
    private static boolean isFarAndTooLow(ProbeResult failure) {
        return failure.answer() instanceof Answer.Length count
                && count.length() >= ProbeStages.NEAR
                && count.length() < failure.distance();
    }

    /** Tells whether it crashed with what {@link Board#move} throws for a move from one row's end to the next row. */
    private static boolean triesToWrap(ProbeResult failure) {
        String message =
                Reasons.thrown(failure.test()).map(Reasons.Thrown::message).orElse("");
        return BOARD.matcher(message)
                .results()
                .flatMap(found -> parsed(found.group()).stream())
                .anyMatch(board -> Arrays.stream(Move.values())
                        .filter(move -> EdgeRule.NEXT_ROW.move(board, move).isPresent())
                        .flatMap(move -> refusal(board, move).stream())
                        .anyMatch(message::contains));
    }

    private static Optional<Board> parsed(String text) {
        try {
            return Optional.of(Board.parse(text));
        } catch (IllegalArgumentException otherNumbers) {
            return Optional.empty();
        }
    }

    private static Optional<String> refusal(Board board, Move move) {
        try {
            board.move(move);
            return Optional.empty();
        } catch (IllegalArgumentException refused) {
            return Optional.ofNullable(refused.getMessage());
        }
    }
}
