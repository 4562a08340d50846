package org.tilejudge.puzzle.slips;

import static org.tilejudge.puzzle.slips.BestFirst.Repeats.CHEAPER_IF_OPEN;
import static org.tilejudge.puzzle.slips.BestFirst.Repeats.CLOSED_WHEN_MADE;
import static org.tilejudge.puzzle.slips.BestFirst.Repeats.CLOSED_WHEN_MADE_BUT_START;
import static org.tilejudge.puzzle.slips.BestFirst.Repeats.DROPPED_TWICE;
import static org.tilejudge.puzzle.slips.BestFirst.Repeats.DROPPED_WHEN_MADE;
import static org.tilejudge.puzzle.slips.BestFirst.Repeats.DROPPED_WHEN_POLLED;
import static org.tilejudge.puzzle.slips.BestFirst.Repeats.REINSERTED_IF_OPEN;
import static org.tilejudge.puzzle.slips.BestFirst.Repeats.REOPENED;
import static org.tilejudge.puzzle.slips.Estimate.CONFLICTS_BY_PAIRS;
import static org.tilejudge.puzzle.slips.Estimate.DOUBLED_MANHATTAN;
import static org.tilejudge.puzzle.slips.Estimate.MANHATTAN;
import static org.tilejudge.puzzle.slips.Estimate.MANHATTAN_WITH_BLANK;
import static org.tilejudge.puzzle.slips.Estimate.MISPLACED;
import static org.tilejudge.puzzle.slips.Estimate.MISPLACED_WITH_BLANK;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.function.BiPredicate;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;
import org.tilejudge.puzzle.slips.BestFirst.Prefer;
import org.tilejudge.puzzle.slips.BestFirst.Repeats;
import org.tilejudge.puzzle.slips.BestFirst.Style;
import org.tilejudge.puzzle.slips.BestFirst.Ties;

/**
 * A known mistake, and the many searches that have it.
 *
 * @param weight how much it matters, as a guess of how common it is
 * @param searches each tells whether it misses the shortest path from a board
 * @param probes a few searches that miss it most readily, so that a board which fails none needs no closer look
 */
record Slip(String name, int weight, List<IntPredicate> searches, List<IntPredicate> probes) {
    /** The 24 orders in which moves can be tried. With them all, a turned or mirrored goal changes nothing. */
    static final List<int[]> ORDERS = IntStream.range(0, 256)
            .mapToObj(code -> new int[] {code >> 6, (code >> 4) & 3, (code >> 2) & 3, code & 3})
            .filter(order -> Arrays.stream(order).distinct().count() == order.length)
            .toList();

    private static final List<int[]> OPPOSITE_ORDERS = List.of(ORDERS.get(0), ORDERS.get(ORDERS.size() - 1));

    /** An A* that counts the blank but reopens boards is not among them, since it finds shortest paths all the same. */
    static List<Slip> all(BoardGraph graph) {
        Simulations on = new Simulations(graph, new BestFirst(graph));
        DepthFirst deepening = new DepthFirst(graph);
        Repeats[] closed = {CLOSED_WHEN_MADE, CLOSED_WHEN_MADE_BUT_START};
        return List.of(
                on.bestFirst(
                        "blank counted",
                        8,
                        MANHATTAN_WITH_BLANK,
                        DROPPED_WHEN_POLLED,
                        DROPPED_TWICE,
                        DROPPED_WHEN_MADE),
                on.bestFirst("blank counted, costs kept", 4, MANHATTAN_WITH_BLANK, CHEAPER_IF_OPEN, REINSERTED_IF_OPEN),
                on.bestFirst("closed early", 12, MANHATTAN, closed),
                on.bestFirst("closed early, blank counted", 3, MANHATTAN_WITH_BLANK, closed),
                on.bestFirst("closed early, conflicts", 1, CONFLICTS_BY_PAIRS, CLOSED_WHEN_MADE),
                on.bestFirst("closed early, misplaced", 3, MISPLACED, CLOSED_WHEN_MADE),
                on.bestFirst("closed early, misplaced with blank", 2, MISPLACED_WITH_BLANK, CLOSED_WHEN_MADE),
                on.bestFirst("doubled", 1, DOUBLED_MANHATTAN, REOPENED),
                inEachOrder(
                        "IDA*, blank counted",
                        2,
                        (order, start) ->
                                deepening.movesOfIdaStar(MANHATTAN_WITH_BLANK, order, start) > graph.distance(start)),
                inEachOrder(
                        "visited across depths",
                        1,
                        (order, start) -> !deepening.reachesWithOneVisitEach(order, start)));
    }

    private static Slip inEachOrder(String name, int weight, BiPredicate<int[], Integer> misses) {
        return new Slip(name, weight, inOrders(ORDERS, misses), inOrders(OPPOSITE_ORDERS, misses));
    }

    private static List<IntPredicate> inOrders(List<int[]> orders, BiPredicate<int[], Integer> misses) {
        return orders.stream()
                .<IntPredicate>map(order -> start -> misses.test(order, start))
                .toList();
    }

    /** Returns it with at most this many of its searches, always the same ones. */
    Slip sample(int count) {
        List<IntPredicate> shuffled = new ArrayList<>(searches);
        Collections.shuffle(shuffled, new Random(1));
        return new Slip(name, weight, shuffled.stream().limit(count).toList(), probes);
    }

    boolean mayShowOn(int board) {
        return probes.stream().anyMatch(probe -> probe.test(board));
    }

    private record Simulations(BoardGraph graph, BestFirst search) {
        Slip bestFirst(String name, int weight, Estimate estimate, Repeats... ways) {
            List<IntPredicate> searches = new ArrayList<>();
            for (Repeats repeats : ways) {
                for (Prefer prefer : Prefer.values()) {
                    for (Ties ties : Ties.values()) {
                        searches.addAll(inOrders(ORDERS, misses(new Style(estimate, repeats, prefer, ties))));
                    }
                }
            }
            Style readiest = new Style(estimate, ways[0], Prefer.LOWER_ESTIMATE, Ties.NEWEST);
            return new Slip(name, weight, searches, inOrders(OPPOSITE_ORDERS, misses(readiest)));
        }

        private BiPredicate<int[], Integer> misses(Style style) {
            return (order, start) -> search.moves(style, order, start) > graph.distance(start);
        }
    }
}
