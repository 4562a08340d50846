package org.tilejudge.judge.internal.search;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.IntFunction;
import java.util.function.ToLongFunction;
import org.tilejudge.formats.Puzzle;
import org.tilejudge.judge.internal.bytecode.HookedClasses;
import org.tilejudge.judge.search.Algorithm;
import org.tilejudge.judge.search.Search;
import org.tilejudge.worker.wire.SearchLog;

/** Makes a {@link Search} of one run's log. */
final class SearchReader {

    /** That of the 15-puzzle. */
    private static final int LONGEST_SHORTEST_PATH = 80;

    private final SearchLog log;
    private final PackedPuzzleRules rules;
    private final IntFunction<Search.Place> places;
    private final FrontierCandidates frontiers;

    SearchReader(SearchLog log, Puzzle puzzle, List<HookedClasses.Site> sites, IntFunction<Search.Place> places) {
        this.log = log;
        this.rules = new PackedPuzzleRules(puzzle);
        this.places = places;
        this.frontiers = new FrontierCandidates(log, sites);
    }

    Search read() {
        List<SearchTree> trees = readings();
        CollectionUse collections = new CollectionUse(log, places);
        if (trees.isEmpty()) {
            return new Search(
                    Search.Ordering.UNKNOWN,
                    List.of(),
                    List.of(),
                    log.complete(),
                    Search.NOT_SEEN.counts(),
                    collections.lookups(Set.of()),
                    collections.change(rules));
        }
        SearchTree tree = best(trees);
        Search.Ordering ordering = ordering(tree, trees);
        return new Search(
                ordering,
                tree.nodes.stream().map(this::node).toList(),
                tree.taken.stream().map(node -> node.index).toList(),
                log.complete(),
                counts(tree, ordering.algorithm()),
                collections.lookups(frontiers.collectionsOf(tree.makers)),
                collections.change(rules));
    }

    private List<SearchTree> readings() {
        List<Optional<SearchTree>> all = new ArrayList<>(List.of(new ListenerReading(log, rules).read()));
        frontiers.all().forEach(empty -> all.add(new FrontierReading(log, rules, empty).read()));
        for (int index = 0; index < log.channels().size(); index++) {
            SearchLog.Channel channel = log.channels().get(index);
            if (channel.kind() == SearchLog.Kind.CALL && channel.isWhole()) {
                all.add(new RecursionReading(log, rules, index).read());
            } else if (channel.kind() == SearchLog.Kind.PUT) {
                all.add(WalkReading.read(log, rules, index));
            }
        }
        return all.stream().flatMap(Optional::stream).filter(this::isASearch).toList();
    }

    /** Printing an answer goes from the start along legal moves too, but it never has a choice. */
    private boolean isASearch(SearchTree tree) {
        boolean branches =
                tree.nodes.stream().filter(node -> node.parent != null).count() > tree.parents();
        return branches
                || (tree.parents() > 0
                        && switch (tree.source) {
                            case LISTENER, WALK -> true;
                            case RECURSION ->
                                tree.taken.get(tree.taken.size() - 1).board != rules.goal
                                        || isLongerThanAnyShortestPath(tree);
                            default -> false;
                        });
    }

    private static boolean isLongerThanAnyShortestPath(SearchTree tree) {
        return tree.parents() > LONGEST_SHORTEST_PATH;
    }

    /** Returns the surest of the readings that leave little out. */
    private static SearchTree best(List<SearchTree> trees) {
        long most = trees.stream()
                .filter(tree -> tree.source != SearchTree.Source.WALK)
                .mapToLong(SearchTree::parents)
                .max()
                .orElse(0);
        return trees.stream()
                .filter(tree -> tree.source == SearchTree.Source.LISTENER || 2 * tree.parents() >= most)
                .min(Comparator.<SearchTree, SearchTree.Source>comparing(tree -> tree.source)
                        .thenComparingLong(tree -> -tree.parents())
                        .thenComparingInt(tree -> -tree.taken.size()))
                .orElseThrow();
    }

    /** A program that runs two kinds of search, one after the other, has no one name. */
    private Search.Ordering ordering(SearchTree tree, List<SearchTree> all) {
        List<NodeFigure> figures = NodeFigure.logged(log);
        AlgorithmNamer.Named named = new AlgorithmNamer(tree, rules, figures).name();
        boolean hasAnother = all.stream()
                .filter(other -> first(other) > last(tree) || last(other) < first(tree))
                .map(other -> new AlgorithmNamer(other, rules, figures).name().algorithm())
                .anyMatch(other -> other != Algorithm.UNKNOWN && other != named.algorithm());
        int taker = tree.takers.stream()
                .map(log.channels()::get)
                .max(Comparator.comparingLong(channel -> channel.tally().count()))
                .orElseThrow()
                .site();
        return new Search.Ordering(
                hasAnother ? Algorithm.UNKNOWN : named.algorithm(),
                named.worstFirst(),
                taker == SearchLog.NO_SITE ? null : places.apply(taker),
                named.site() == SearchLog.NO_SITE ? null : places.apply(named.site()));
    }

    private static int first(SearchTree tree) {
        return tree.nodes.get(Math.min(1, tree.nodes.size() - 1)).event;
    }

    private static int last(SearchTree tree) {
        return tree.nodes.get(tree.nodes.size() - 1).event;
    }

    private Search.Counts counts(SearchTree tree, Algorithm algorithm) {
        if (log.complete()) {
            return new Search.Counts(
                    tree.nodes.size(),
                    tree.taken.stream().filter(node -> node.isExpanded).count());
        }
        boolean isStack = tree.source != SearchTree.Source.RECURSION
                && Set.of(Algorithm.DFS, Algorithm.IDDFS, Algorithm.IDASTAR).contains(algorithm);
        return new Search.Counts(
                tree.unloggedRoots() + sum(tree.makers, SearchLog.Tally::count),
                tree.unloggedRoots()
                        + sum(tree.takers, tally -> tally.count() - (isStack ? tally.childless() : tally.idle())));
    }

    private long sum(Set<Integer> channels, ToLongFunction<SearchLog.Tally> figure) {
        return channels.stream()
                .map(channel -> log.channels().get(channel).tally())
                .mapToLong(figure)
                .sum();
    }

    private Search.Node node(TreeNode node) {
        Search.Fate untaken = node.droppedAt == TreeNode.NEVER ? Search.Fate.WAITING : Search.Fate.DROPPED;
        Search.Fate unexpanded = node.isTaken() ? Search.Fate.PASSED : untaken;
        return new Search.Node(
                rules.unpack(node.board),
                node.parent == null ? -1 : node.parent.index,
                node.depth,
                node.round,
                node.isExpanded ? Search.Fate.EXPANDED : unexpanded,
                Double.isFinite(node.estimate) ? node.estimate : null);
    }
}
