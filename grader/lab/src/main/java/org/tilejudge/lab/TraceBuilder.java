package org.tilejudge.lab;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.tilejudge.api.Board;
import org.tilejudge.api.SearchListener;
import org.tilejudge.formats.Puzzle;
import org.tilejudge.judge.batch.BatchRunner;
import org.tilejudge.judge.batch.BoardFailure;
import org.tilejudge.worker.wire.Observation;

/** Makes a tree of a listener's events, by the rule that {@link SearchListener#generated} states. */
final class TraceBuilder implements BatchRunner.Listener {

    private final List<Board> path;
    private final List<Observation.Event> made = new ArrayList<>();
    private final Map<Integer, Integer> parents = new HashMap<>();
    private final Map<Integer, Integer> expansions = new HashMap<>();
    private final Set<Integer> pruned = new HashSet<>();
    private final Map<Integer, Integer> lastExpandedByDepth = new HashMap<>();
    private Observation.Totals totals = new Observation.Totals(List.of(), List.of());
    private long generated = -1;

    TraceBuilder(List<Board> path) {
        this.path = path;
    }

    @Override
    public void heard(Observation observation) {
        if (observation instanceof Observation.Totals all) {
            totals = all;
        } else if (observation instanceof Observation.Event event) {
            switch (event.kind()) {
                case ROUND -> forget();
                case GENERATED -> add(event);
                case EXPANDED -> expand(event);
                case PRUNED -> pruned.add(find(event));
            }
        }
    }

    @Override
    public void answered(Puzzle puzzle, Observation answer) {
        List<Observation.Round> rounds = totals.rounds();
        generated = (rounds.isEmpty()
                        ? ((Observation.Solved) answer).nodes()
                        : rounds.get(rounds.size() - 1).nodes())
                .generated();
    }

    @Override
    public boolean lost(BoardFailure failure) {
        return false;
    }

    Optional<SearchTrace> build() {
        if (made.isEmpty() && totals.rounds().isEmpty()) {
            return Optional.empty();
        }
        List<SearchTrace.Node> nodes = new ArrayList<>();
        for (int index = 0; index < made.size(); index++) {
            Observation.Event event = made.get(index);
            Integer parent = parents.get(index);
            boolean onPath = SearchTrace.isOnPath(event.board(), parent, nodes, path);
            nodes.add(new SearchTrace.Node(
                    event.board(),
                    event.depth(),
                    event.f(),
                    parent,
                    expansions.get(index),
                    pruned.contains(index),
                    onPath));
        }
        List<SearchTrace.Round> rounds = totals.rounds().stream()
                .map(round -> new SearchTrace.Round(round.limit(), NodeCount.of(round.nodes())))
                .sorted(Comparator.comparingInt(SearchTrace.Round::limit))
                .toList();
        return Optional.of(
                new SearchTrace(nodes, generated >= 0 && generated <= nodes.size(), rounds, totals.byDepth()));
    }

    private void add(Observation.Event event) {
        Integer parent = lastExpandedByDepth.get(event.depth() - 1);
        if (parent != null) {
            parents.put(made.size(), parent);
        }
        made.add(event);
    }

    private void expand(Observation.Event event) {
        int index = find(event);
        expansions.putIfAbsent(index, expansions.size() + 1);
        lastExpandedByDepth.put(event.depth(), index);
    }

    /** A search that never reported making a node, as is usual for the root, still gets it drawn. */
    private int find(Observation.Event event) {
        for (int index = made.size() - 1; index >= 0; index--) {
            if (made.get(index).depth() == event.depth()
                    && made.get(index).board().equals(event.board())) {
                return index;
            }
        }
        add(new Observation.Event(event.kind(), event.board(), event.depth(), event.depth()));
        return made.size() - 1;
    }

    private void forget() {
        made.clear();
        parents.clear();
        expansions.clear();
        pruned.clear();
        lastExpandedByDepth.clear();
    }
}
