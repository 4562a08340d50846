package org.tilejudge.hints;

import static java.util.Objects.requireNonNullElse;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.tilejudge.api.Board;
import org.tilejudge.api.Move;
import org.tilejudge.judge.Job;
import org.tilejudge.judge.TestResult;
import org.tilejudge.judge.Verdict;
import org.tilejudge.judge.search.Algorithm;
import org.tilejudge.judge.search.Search;
import org.tilejudge.message.Message;
import org.tilejudge.puzzle.BoardPaths;
import org.tilejudge.puzzle.Distances;
import org.tilejudge.puzzle.Parity;
import org.tilejudge.puzzle.ShortestPaths;

/** A search on one board, beside the true distances. */
final class SeenSearch {

    final Probing probing;
    final Probe probe;
    final Search search;

    /** What the observed run itself came to. */
    final TestResult run;

    private final Map<Integer, Integer> turns = new HashMap<>();
    private final Map<Board, Integer> onShortestPath = new HashMap<>();
    private final @Nullable Distances distances;

    SeenSearch(Probing probing, Probe probe, TestResult run) {
        this.probing = probing;
        this.probe = probe;
        this.run = run;
        this.search = requireNonNullElse(run.search(), Search.NOT_SEEN);
        this.distances = ShortestPaths.hasTable(goal()) ? Distances.to(goal()) : null;
        search.taken().forEach(index -> turns.put(index, turns.size()));
        List<Board> path = boardsOf(requireNonNullElse(probe.shortest(), List.of()));
        for (int step = 0; step < path.size() && probe.isReachable(); step++) {
            onShortestPath.put(path.get(step), probe.distance() - step);
        }
    }

    /** Observes probes, in one job. */
    static List<SeenSearch> of(Probing probing, List<Probe> probes, Job.Purpose purpose) {
        List<TestResult> runs = probing.prober.observe(probes, purpose);
        return IntStream.range(0, runs.size())
                .mapToObj(index -> new SeenSearch(probing, probes.get(index), runs.get(index)))
                .toList();
    }

    Board start() {
        return probe.puzzle().start();
    }

    Board goal() {
        return probe.puzzle().goal();
    }

    String name() {
        return probing.name(probe.puzzle());
    }

    /** Tells whether there is one tree to reason about: that from the start, with none from the goal. */
    boolean goesForwards() {
        return search.isSeen()
                && search.nodes().stream()
                        .filter(node -> node.parent() < 0)
                        .map(Search.Node::board)
                        .allMatch(root -> root.equals(start()) || !Parity.reachable(root, start()));
    }

    Search.Node node(int index) {
        return search.nodes().get(index);
    }

    IntStream indices() {
        return IntStream.range(0, search.nodes().size());
    }

    /** Returns when the search turned to a node, from 0. A node that it never turned to comes after all others. */
    int turnOf(int index) {
        return turns.getOrDefault(index, Integer.MAX_VALUE);
    }

    Optional<Search.Node> lastTaken() {
        return search.taken().stream().reduce((earlier, later) -> later).map(this::node);
    }

    /** Returns a board's distance. Without a table, only those of one shortest path are known. */
    OptionalInt distance(Board board) {
        if (distances != null) {
            return distances.from(board);
        }
        return onShortestPath.containsKey(board) ? OptionalInt.of(onShortestPath.get(board)) : OptionalInt.empty();
    }

    /** Tells whether a board lies on a shortest path, so many moves from the start. */
    boolean isOnAShortestPath(Board board, int depth) {
        return probe.isReachable() && distance(board).equals(OptionalInt.of(probe.distance() - depth));
    }

    /** Returns the boards that lead on from a node along a shortest path. */
    Stream<Board> shortestSteps(Search.Node node) {
        return node.board().moves().stream()
                .map(node.board()::move)
                .filter(next -> isOnAShortestPath(next, node.depth() + 1));
    }

    /** Returns the nodes whose further moves may not have been tried yet when their round, or the log, ended. */
    Set<Integer> unfinished() {
        Map<Integer, Integer> lastByRound = new HashMap<>();
        search.taken().forEach(index -> lastByRound.put(node(index).round(), index));
        Set<Integer> unfinished = new HashSet<>();
        boolean isRecursive = goesDepthFirst();
        for (int last : lastByRound.values()) {
            boolean goesOn = node(last).round() == lastByRound.size() - 1
                    && (!search.complete()
                            || node(last).board().equals(goal())
                            || !run.verdict().equals(Verdict.WA));
            for (int index = last;
                    index >= 0 && goesOn;
                    index = isRecursive ? node(index).parent() : -1) {
                unfinished.add(index);
            }
        }
        return unfinished;
    }

    /** Tells whether it has left out a move to a board that it has never met, which no visited set would cause. */
    boolean omitsNewBoards() {
        Set<Board> met = new HashSet<>(List.of(goal()));
        search.nodes().forEach(node -> met.add(node.board()));
        Set<Integer> unfinished = unfinished();
        return search.nodes().stream()
                .map(Search.Node::parent)
                .distinct()
                .filter(parent -> parent >= 0 && !unfinished.contains(parent))
                .map(parent -> node(parent).board())
                .anyMatch(board -> !board.moves().stream().map(board::move).allMatch(met::contains));
    }

    /** Returns the nodes of each round, in order. */
    List<List<Search.Node>> rounds() {
        return List.copyOf(search.nodes().stream()
                .collect(Collectors.groupingBy(Search.Node::round, TreeMap::new, Collectors.toList()))
                .values());
    }

    boolean deepens() {
        return search.algorithm() == Algorithm.IDDFS || search.algorithm() == Algorithm.IDASTAR;
    }

    /** Tells whether each node was a child of one on the path to the node before, as in any recursion. */
    boolean goesDepthFirst() {
        List<Integer> path = new ArrayList<>();
        for (int index : search.taken()) {
            int depth = node(index).depth();
            if (depth > path.size()
                    || (depth > 0 && path.get(depth - 1) != node(index).parent())) {
                return false;
            }
            path.subList(depth, path.size()).clear();
            path.add(index);
        }
        return true;
    }

    /** Returns the start and the board after each move, as far as the moves are legal. */
    List<Board> boardsOf(List<Move> moves) {
        List<Board> boards = new ArrayList<>(List.of(start()));
        for (Move move : moves) {
            if (!boards.get(boards.size() - 1).canMove(move)) {
                break;
            }
            boards.add(boards.get(boards.size() - 1).move(move));
        }
        return boards;
    }

    /** Returns the moves from a node's root to it. */
    List<Move> movesTo(Search.Node node) {
        return BoardPaths.moves(search.pathTo(node));
    }

    /** Returns a hint that points to where the next node is taken. */
    Hint hint(Cause cause, Message evidence) {
        return Hint.of(cause, evidence).at(probing.line(search.ordering().taking()));
    }
}
