package org.tilejudge.hints;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.tilejudge.api.Board;
import org.tilejudge.api.SearchListener;
import org.tilejudge.formats.Layout;
import org.tilejudge.formats.Puzzle;
import org.tilejudge.judge.reference.LoadedReferences;
import org.tilejudge.judge.search.Algorithm;
import org.tilejudge.judge.search.Search;
import org.tilejudge.message.Message;

/**
 * The first expansion at which a search leaves that of the reference which it is to match.
 *
 * @param expansion its number, from 1
 * @param isATie whether both go by depth plus estimate, and that sum is the same for the two nodes
 */
public record Divergence(Puzzle puzzle, String reference, int expansion, Step own, Step expected, boolean isATie) {

    /**
     * A node that is expanded.
     *
     * @param depth the moves from the start
     * @param estimate {@code null} if it isn't known
     */
    public record Step(Board board, int depth, @Nullable Long estimate) {

        static Step of(Search.Node node) {
            return new Step(
                    node.board(), node.depth(), node.estimate() == null ? null : (Long) Math.round(node.estimate()));
        }

        Message describe() {
            return estimate == null
                    ? Message.of("hints.node", Layout.compact(board), depth)
                    : Message.of("hints.node.estimated", Layout.compact(board), depth, estimate);
        }
    }

    /** Compares as far as both searches go: one may test for the goal a step sooner than the other. */
    static Optional<Divergence> of(SeenSearch seen, String reference) {
        List<Search.Node> own = seen.search.expansions();
        ReferenceOrder order = new ReferenceOrder(own.size());
        LoadedReferences.solver(reference).solve(seen.start(), seen.goal(), order);
        return IntStream.range(0, order.steps.size())
                .filter(turn ->
                        !own.get(turn).board().equals(order.steps.get(turn).board()))
                .mapToObj(turn -> {
                    Step step = Step.of(own.get(turn));
                    Step expected = order.steps.get(turn);
                    boolean isATie = seen.search.algorithm() == Algorithm.ASTAR
                            && step.estimate() != null
                            && expected.estimate() != null
                            && step.depth() + step.estimate() == expected.depth() + expected.estimate();
                    return new Divergence(seen.probe.puzzle(), reference, turn + 1, step, expected, isATie);
                })
                .findFirst();
    }

    /** Says it in a sentence or two. */
    public Message message() {
        Message first = Message.of(
                "hints.divergence",
                Layout.compact(puzzle.start()),
                expansion,
                own.describe(),
                reference,
                expected.describe());

        return isATie ? Message.of("hints.divergence.tie", first) : first;
    }

    private static final class ReferenceOrder implements SearchListener {

        private final List<Step> steps = new ArrayList<>();
        private final Map<Board, Integer> estimates = new HashMap<>();
        private final int most;
        private int rootDepth;

        ReferenceOrder(int most) {
            this.most = most;
        }

        @Override
        public synchronized void generated(Supplier<Board> board, int depth, int f) {
            if (steps.size() < most && f != depth) {
                estimates.put(board.get(), f - depth);
            }
        }

        @Override
        public synchronized void expanded(Supplier<Board> board, int depth) {
            rootDepth = steps.isEmpty() ? depth : rootDepth;
            if (steps.size() < most) {
                Integer estimate = estimates.get(board.get());
                steps.add(new Step(
                        board.get(), depth - rootDepth, estimate == null ? null : (Long) estimate.longValue()));
            }
        }
    }
}
