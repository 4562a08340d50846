package org.tilejudge.judge.internal.search;

import java.util.Comparator;
import java.util.List;
import java.util.OptionalInt;
import java.util.stream.Stream;
import org.tilejudge.judge.search.Algorithm;
import org.tilejudge.worker.wire.SearchLog;

/** Names a search by the one rule that accounts for its order, and gives its nodes their estimates by that rule. */
final class AlgorithmNamer {

    /** A program may run one search after another, such as A* with each of two heuristics. */
    private static final int MOST_SEARCHES = 4;

    private static final int FEWEST_ROUNDS = 3;

    private final SearchTree tree;
    private final PackedPuzzleRules rules;
    private final long root;
    private final long target;
    private final List<NodeFigure> figures;

    /** @param site the method that works the estimates out, or {@link SearchLog#NO_SITE} */
    record Named(Algorithm algorithm, boolean worstFirst, int site) {

        static Named as(Algorithm algorithm) {
            return new Named(algorithm, false, SearchLog.NO_SITE);
        }
    }

    private record Fit(Priority priority, int exceptions) {}

    AlgorithmNamer(SearchTree tree, PackedPuzzleRules rules, List<NodeFigure> logged) {
        this.tree = tree;
        this.rules = rules;
        boolean forwards = growsFrom(rules.start);
        this.root = forwards ? rules.start : rules.goal;
        this.target = forwards ? rules.goal : rules.start;
        this.figures = Stream.concat(logged.stream(), NodeFigure.usual(rules, target).stream())
                .toList();
    }

    Named name() {
        List<List<TreeNode>> rounds = tree.rounds(root);
        if (rounds.isEmpty() || tree.source == SearchTree.Source.WALK) {
            return Named.as(Algorithm.UNKNOWN);
        }
        if (root != target && growsFrom(target)) {
            return Named.as(Algorithm.BIDIRECTIONAL);
        }
        boolean depthFirst = rounds.stream().allMatch(round -> new FrontierOrder(round).isDepthFirst());
        if (depthFirst && (tree.showsDeadEnds() || rounds.size() > 1)) {
            Named bounded = depthFirst(rounds);
            // An A* that prefers the newest among equals may go depth first too, so its order is looked at before that
            // is said.
            if (bounded.algorithm() == Algorithm.IDDFS || bounded.algorithm() == Algorithm.IDASTAR) {
                return bounded;
            }
        }
        List<Named> each =
                rounds.stream().limit(MOST_SEARCHES).map(this::byOrder).toList();
        Algorithm agreed = Algorithm.agreed(each.stream().map(Named::algorithm));
        // Rounds of plain depth-first search are bounded by something that wasn't found.
        return agreed == Algorithm.DFS && rounds.size() > 1
                ? Named.as(Algorithm.UNKNOWN)
                : each.stream()
                        .filter(named -> named.algorithm() == agreed)
                        .findFirst()
                        .orElse(Named.as(Algorithm.UNKNOWN));
    }

    private Named byOrder(List<TreeNode> round) {
        FrontierOrder order = new FrontierOrder(round);
        if (order.exceptions(node -> node.depth).equals(OptionalInt.of(0))) {
            return Named.as(Algorithm.BFS);
        }
        List<Priority> guesses = Priority.guesses(figures, round, target);
        boolean depthFirst = order.isDepthFirst();
        // A depth-first search also takes its deepest or its newest node first.
        if (guesses.stream()
                .filter(guess -> guess.weight() == 1
                        && (!guess.figure().isLogged() || (!depthFirst && guess.figure().site != SearchLog.NO_SITE)))
                .anyMatch(guess -> order.exceptions(node -> -guess.of(node)).equals(OptionalInt.of(0)))) {
            return new Named(Algorithm.UNKNOWN, true, SearchLog.NO_SITE);
        }
        List<Fit> fits = guesses.stream()
                .flatMap(guess -> order.exceptions(guess::of).stream().mapToObj(count -> new Fit(guess, count)))
                .toList();
        int fewest = fits.stream().mapToInt(Fit::exceptions).min().orElse(Integer.MAX_VALUE);
        if (depthFirst) {
            return fewest == 0 ? Named.as(Algorithm.UNKNOWN) : depthFirst(List.of(round));
        }
        return bestFirst(
                round,
                fits.stream()
                        .filter(fit -> fit.exceptions() == fewest)
                        .map(Fit::priority)
                        .toList());
    }

    private Named bestFirst(List<TreeNode> round, List<Priority> fitting) {
        List<Priority> unweighted =
                fitting.stream().filter(guess -> guess.weight() == 1).toList();
        Algorithm algorithm = Algorithm.agreed((unweighted.isEmpty() ? fitting : unweighted)
                .stream()
                        .map(guess ->
                                guess.form() == Priority.Form.WITHOUT_DEPTH ? Algorithm.GREEDY : Algorithm.ASTAR));
        return algorithm == Algorithm.UNKNOWN ? Named.as(algorithm) : estimated(algorithm, round, fitting);
    }

    private Named depthFirst(List<List<TreeNode>> rounds) {
        List<TreeNode> all = rounds.stream().flatMap(List::stream).toList();
        // On a stack, a node at the limit looks like one whose neighbours have all been seen.
        if (!tree.showsDeadEnds()) {
            all.forEach(node -> node.isExpanded = node.hasChildren);
        }
        RoundBounds bounds = new RoundBounds(rounds, rules, target);
        if (bounds.areByDepth() && rounds.size() >= FEWEST_ROUNDS) {
            return Named.as(Algorithm.IDDFS);
        }
        List<Priority> fitting = Priority.guesses(figures, all, target).stream()
                .filter(guess -> guess.form() != Priority.Form.WITHOUT_DEPTH && bounds.areBy(guess))
                .toList();
        if (!fitting.isEmpty() && !bounds.areByDepth()) {
            Named named = estimated(Algorithm.IDASTAR, all, fitting);
            // Plain deepening that leaves moves out fits an IDA* whose estimate is the depth, which is no estimate.
            if (all.stream().anyMatch(node -> !Double.isNaN(node.estimate) && node.estimate != node.depth)) {
                return named;
            }
            all.forEach(node -> node.estimate = Double.NaN);
            return Named.as(Algorithm.IDDFS);
        }
        // A search that neither strays nor stops at one depth may be guided by anything.
        boolean strays = all.stream().anyMatch(node -> node.depth > 2 * manhattan(root) + 10);
        return Named.as(rounds.size() == 1 && (strays || bounds.areByDepth()) ? Algorithm.DFS : Algorithm.UNKNOWN);
    }

    /**
     * Where several guesses fit, a node gets the lowest of their estimates, so that none is called too high in doubt.
     */
    private static Named estimated(Algorithm algorithm, List<TreeNode> nodes, List<Priority> fitting) {
        int rank = fitting.stream().mapToInt(Priority::rank).min().orElseThrow();
        List<Priority> best =
                fitting.stream().filter(guess -> guess.rank() == rank).toList();
        for (TreeNode node : nodes) {
            node.estimate = best.stream()
                    .mapToDouble(guess -> guess.estimate(node))
                    .filter(value -> !Double.isNaN(value))
                    .min()
                    .orElse(Double.NaN);
        }
        // A method's hook is reached before its caller's, so the first is the one that does the work.
        return new Named(
                algorithm,
                false,
                best.stream()
                        .filter(guess -> guess.figure().site != SearchLog.NO_SITE)
                        .min(Comparator.comparing(Priority::form)
                                .thenComparingInt(guess -> guess.figure().firstPosition()))
                        .map(guess -> guess.figure().site)
                        .orElse(SearchLog.NO_SITE));
    }

    private int manhattan(long board) {
        return rules.displacement(board, target, 1, Integer.MAX_VALUE);
    }

    private boolean growsFrom(long board) {
        return tree.nodes.stream().anyMatch(node -> node.root == board && node.depth > 0);
    }
}
