package org.tilejudge.lab;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.tilejudge.api.Board;
import org.tilejudge.judge.search.Algorithm;
import org.tilejudge.judge.search.Search;

/** Makes a trace of a search that was observed, like the one that a listener would have given. */
final class ObservedTrace {

    private static final int MOST_NODES = 400;

    private final Search search;
    private final List<Board> path;
    private final boolean deepens;

    /** Takes the boards of the solution. */
    ObservedTrace(Search search, List<Board> path) {
        this.search = search;
        this.path = path;
        this.deepens = search.algorithm() == Algorithm.IDDFS || search.algorithm() == Algorithm.IDASTAR;
    }

    SearchTrace build() {
        Map<Integer, List<Search.Node>> rounds = search.nodes().stream()
                .collect(Collectors.groupingBy(Search.Node::round, TreeMap::new, Collectors.toList()));
        int drawn = deepens ? rounds.size() - 1 : 0;
        List<Integer> indices = IntStream.range(0, search.nodes().size())
                .filter(index -> search.nodes().get(index).round() == drawn)
                .boxed()
                .toList();
        return new SearchTrace(
                nodes(indices.subList(0, Math.min(MOST_NODES, indices.size()))),
                search.complete() && indices.size() <= MOST_NODES,
                rounds.values().stream()
                        .limit(!deepens ? 0 : search.complete() ? rounds.size() : rounds.size() - 1)
                        .map(this::round)
                        .toList(),
                search.complete() ? byDepth() : List.of(),
                deepens
                        || search.algorithm() == Algorithm.BFS
                        || search.nodes().stream().anyMatch(node -> node.estimate() != null));
    }

    private List<SearchTrace.Node> nodes(List<Integer> indices) {
        List<Integer> expansions = search.taken().stream()
                .filter(index -> search.nodes().get(index).fate() == Search.Fate.EXPANDED && index >= indices.get(0))
                .toList();
        List<SearchTrace.Node> nodes = new ArrayList<>();
        for (int index : indices) {
            Search.Node node = search.nodes().get(index);
            int expansion = expansions.indexOf(index);
            Integer parent = node.parent() < 0 ? null : indices.indexOf(node.parent());
            nodes.add(new SearchTrace.Node(
                    node.board(),
                    node.depth(),
                    (int) Math.round(search.priority(node)),
                    parent,
                    expansion < 0 ? null : expansion + 1,
                    isPruned(node),
                    SearchTrace.isOnPath(node.board(), parent, nodes, path)));
        }
        return nodes;
    }

    private SearchTrace.Round round(List<Search.Node> nodes) {
        double limit = nodes.stream()
                .filter(node -> search.algorithm() == Algorithm.IDDFS || node.fate() == Search.Fate.EXPANDED)
                .mapToDouble(search::priority)
                .max()
                .orElse(0);
        return new SearchTrace.Round(
                (int) Math.round(limit),
                new NodeCount(
                        nodes.size(),
                        nodes.stream()
                                .filter(node -> node.fate() == Search.Fate.EXPANDED)
                                .count(),
                        nodes.stream().filter(this::isPruned).count()));
    }

    private boolean isPruned(Search.Node node) {
        return node.fate() == Search.Fate.DROPPED
                || (search.algorithm() == Algorithm.IDASTAR
                        && node.fate() == Search.Fate.PASSED
                        && !node.board().equals(path.get(path.size() - 1)));
    }

    private List<Long> byDepth() {
        return List.copyOf(search.nodes().stream()
                .collect(Collectors.groupingBy(Search.Node::depth, TreeMap::new, Collectors.counting()))
                .values());
    }
}
