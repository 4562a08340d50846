package org.tilejudge.judge.internal.search;

import static java.util.Comparator.comparingInt;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.LongToDoubleFunction;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.tilejudge.worker.wire.PackedBoards;
import org.tilejudge.worker.wire.SearchLog;

/** A number that nodes have, and that a search could go by. It is NaN where it isn't known. */
final class NodeFigure {

    private static final int MOST_FIGURES = 40;

    /** The method that returns it, or {@link SearchLog#NO_SITE}. */
    final int site;

    private final @Nullable LongToDoubleFunction formula;
    private final Map<Integer, List<Logged>> byObject = new HashMap<>();
    private final Map<Long, Double> byBoard = new HashMap<>();

    private int firstPosition = Integer.MAX_VALUE;

    private record Logged(int position, long board, double value) {}

    private NodeFigure(int site, @Nullable LongToDoubleFunction formula) {
        this.site = site;
        this.formula = formula;
    }

    /** Returns the program's own: its nodes' fields, and what its methods return for them. */
    static List<NodeFigure> logged(SearchLog log) {
        Map<Integer, NodeFigure> figures = new LinkedHashMap<>();
        for (int position = 0; position < log.events().size(); position++) {
            SearchLog.Event event = log.events().get(position);
            SearchLog.Channel channel = log.channelOf(event);
            if (channel.kind() == SearchLog.Kind.NUMBER && channel.isWhole()) {
                figures.computeIfAbsent(event.channel(), first -> new NodeFigure(channel.site(), null))
                        .add(event, position);
            }
        }
        return figures.values().stream()
                .sorted(comparingInt(figure -> -figure.byObject.size() - figure.byBoard.size()))
                .limit(MOST_FIGURES)
                .toList();
    }

    /**
     * Returns the Manhattan distance and the misplaced tiles, without the blank and with it. A program may work one out
     * where no hook sees it.
     */
    static List<NodeFigure> usual(PackedPuzzleRules rules, long target) {
        return Stream.of(1, 0)
                .flatMap(firstTile -> Stream.of(Integer.MAX_VALUE, 1)
                        .map(most -> new NodeFigure(
                                SearchLog.NO_SITE, board -> rules.displacement(board, target, firstTile, most))))
                .toList();
    }

    int firstPosition() {
        return firstPosition;
    }

    boolean isLogged() {
        return formula == null;
    }

    double of(TreeNode node) {
        for (Logged logged : byObject.getOrDefault(node.object, List.of())) {
            // A field is read each time that its node is stored.
            if (logged.board() == node.board
                    || (logged.board() == PackedBoards.NONE && logged.position() > node.event)) {
                return logged.value();
            }
        }
        return of(node.board);
    }

    double of(long board) {
        return formula != null ? formula.applyAsDouble(board) : byBoard.getOrDefault(board, Double.NaN);
    }

    private void add(SearchLog.Event event, int position) {
        firstPosition = Math.min(firstPosition, position);
        List<Logged> known = byObject.computeIfAbsent(event.node(), first -> new ArrayList<>(1));
        // One object may hold every board in turn, and is then no help.
        if (known.size() < MOST_FIGURES) {
            known.add(new Logged(position, event.board(), event.number()));
        }
        if (event.board() != PackedBoards.NONE) {
            byBoard.merge(event.board(), event.number(), (one, other) -> one.equals(other) ? one : Double.NaN);
        }
    }
}
