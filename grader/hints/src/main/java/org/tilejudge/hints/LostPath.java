package org.tilejudge.hints;

import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.tilejudge.api.Move;
import org.tilejudge.formats.Letters;
import org.tilejudge.judge.Verdict;
import org.tilejudge.judge.search.Search;
import org.tilejudge.message.Message;
import org.tilejudge.puzzle.BoardPaths;
import org.tilejudge.support.Texts;

/** Detects an answer that isn't the way by which the search came to the goal. */
final class LostPath implements SearchDetector {

    @Override
    public Set<Symptom> symptoms() {
        return Set.of(Symptom.LONG, Symptom.WRONG, Symptom.EXHAUSTED);
    }

    @Override
    public Optional<Hint> explain(ProbeResult failure, SeenSearch seen) {

        List<Search.Node> goals = seen.search.nodes().stream()
                .filter(node -> node.board().equals(seen.goal()))
                .toList();
        if (!seen.goesForwards()
                || goals.isEmpty()
                || !seen.search.complete()
                || goals.stream().anyMatch(goal -> goal.fate() == Search.Fate.EXPANDED)) {
            return Optional.empty();
        }
        Search.Node goal = goals.stream()
                .filter(node -> node.fate() == Search.Fate.PASSED)
                .reduce((first, second) -> second)
                .orElse(goals.get(goals.size() - 1));
        String way = Texts.clip(Letters.write(seen.movesTo(goal)));
        if (failure.test().verdict() == Verdict.MLE || failure.overflowed() || stallsAt(goal, failure, seen)) {
            return Optional.of(Hint.of(
                            Cause.WRONG_PARENT,
                            Message.of(
                                    "hints.evidence.endless-way-back",
                                    seen.name(),
                                    way,
                                    failure.test().verdict())))
                    .filter(any -> !seen.run.verdict().passed() && goal.fate() == Search.Fate.PASSED);
        }
        return failure.moves()
                .filter(moves -> failure.excess() == 0 || goals.stream().allMatch(node -> node.depth() < moves.size()))
                .map(moves -> keepsDeadEnds(moves, goal, seen)
                        ? seen.hint(
                                Cause.NO_BACKTRACK,
                                Message.of("hints.evidence.no-backtrack", seen.name(), way, failure.quoted()))
                        : Hint.of(
                                Cause.WRONG_PARENT,
                                Message.of("hints.evidence.wrong-parent", seen.name(), way, failure.quoted())));
    }

    /** Out of time, it may have been anywhere, unless the goal is the last that it turned to. */
    private static boolean stallsAt(Search.Node goal, ProbeResult failure, SeenSearch seen) {
        // One that has answered, though too late, did find its way back.
        return failure.test().verdict() == Verdict.TLE
                && failure.printed().isEmpty()
                && seen.run.answers().isBlank()
                && seen.run.verdict() != Verdict.WA
                && seen.lastTaken().equals(Optional.of(goal));
    }

    /**
     * Tells whether an answer holds the way to the goal, and beside it only moves that the search tried and gave up.
     */
    private static boolean keepsDeadEnds(List<Move> answer, Search.Node goal, SeenSearch seen) {
        List<Move> tried = seen.search.taken().stream()
                .map(seen::node)
                .filter(node -> node.parent() >= 0)
                .map(node -> BoardPaths.moveBetween(seen.node(node.parent()).board(), node.board())
                        .orElseThrow())
                .toList();
        return seen.goesDepthFirst()
                && answer.size() > goal.depth()
                && isSubsequence(seen.movesTo(goal), answer)
                && isSubsequence(answer, tried);
    }

    private static boolean isSubsequence(List<Move> part, List<Move> whole) {
        int matched = 0;
        for (Move move : whole) {
            matched += matched < part.size() && part.get(matched) == move ? 1 : 0;
        }
        return matched == part.size();
    }
}
