package org.tilejudge.puzzle.slips;

import static org.tilejudge.puzzle.slips.BoardGraph.GOAL;
import static org.tilejudge.puzzle.slips.BoardGraph.NONE;

import java.util.Arrays;

/**
 * Simulates A* in the ways that students write it. It makes no difference to these searches whether the goal is tested
 * when it is made or when it is expanded, so that is no choice here.
 */
final class BestFirst {
    /** What is done about a board that is met again. */
    enum Repeats {
        CLOSED_WHEN_MADE,
        /** The same, but the start is never marked. */
        CLOSED_WHEN_MADE_BUT_START,
        /** Every child is queued, and a closed one is dropped when it comes out. */
        DROPPED_WHEN_POLLED,
        /** A closed child isn't queued, and is dropped if it was queued before. */
        DROPPED_TWICE,
        /** A closed child isn't queued, but what was queued is expanded. */
        DROPPED_WHEN_MADE,
        CHEAPER_IF_OPEN,
        REINSERTED_IF_OPEN,
        REOPENED,
        ONLY_NOT_THE_PARENT
    }

    /** Which of two nodes of one priority goes first. */
    enum Prefer {
        NEITHER,
        LOWER_ESTIMATE,
        LOWER_COST
    }

    /** What decides after that. A stable sort or a scan of a list gives the oldest or the newest. */
    enum Ties {
        HEAP,
        OLDEST,
        NEWEST,
        /** An arbitrary order of the boards, as by their text or hash. It differs with the order of moves. */
        BY_BOARD
    }

    record Style(Estimate estimate, Repeats repeats, Prefer prefer, Ties ties) {}

    private final BoardGraph graph;
    private final Frontier frontier = new Frontier();

    /** For each board, the last search that made it and that expanded it, which spares clearing them. */
    private final int[] madeIn;

    private final int[] closedIn;
    private final int[] latestNode;
    private int search;

    private int[] boards = new int[64];
    private int[] costs = new int[64];
    private int[] parents = new int[64];
    private int nodes;

    BestFirst(BoardGraph graph) {
        this.graph = graph;
        madeIn = new int[graph.size()];
        closedIn = new int[graph.size()];
        latestNode = new int[graph.size()];
    }

    /** Returns the length of the path that is found. */
    int moves(Style style, int[] order, int start) {
        Repeats repeats = style.repeats();
        byte[] estimates = graph.values(style.estimate());
        int salt = Arrays.hashCode(order);
        search++;
        nodes = 0;
        frontier.clear();
        frontier.add(node(start, 0, NONE), 0);
        if (repeats == Repeats.CLOSED_WHEN_MADE_BUT_START) {
            madeIn[start] = 0;
        }
        while (true) {
            int node = frontier.poll();
            int board = boards[node];
            if (board == GOAL) {
                return costs[node];
            }
            if (closedIn[board] == search && dropsClosed(repeats)) {
                continue;
            }
            closedIn[board] = search;
            int cost = costs[node] + 1;
            for (int move : order) {
                int next = graph.after(board, move);
                if (next != NONE && queues(repeats, node, next)) {
                    if (madeIn[next] == search && repeats == Repeats.REINSERTED_IF_OPEN) {
                        frontier.remove(latestNode[next]);
                    }
                    int child = node(next, cost, node);
                    frontier.add(child, key(style, child, estimates[next], salt));
                }
            }
        }
    }

    private static boolean dropsClosed(Repeats repeats) {
        return repeats == Repeats.DROPPED_WHEN_POLLED
                || repeats == Repeats.DROPPED_TWICE
                || repeats == Repeats.CHEAPER_IF_OPEN;
    }

    private boolean queues(Repeats repeats, int parent, int next) {
        return switch (repeats) {
            case CLOSED_WHEN_MADE, CLOSED_WHEN_MADE_BUT_START -> madeIn[next] != search;
            case DROPPED_WHEN_POLLED -> true;
            case DROPPED_TWICE, DROPPED_WHEN_MADE -> closedIn[next] != search;
            case CHEAPER_IF_OPEN, REINSERTED_IF_OPEN -> closedIn[next] != search && isCheaper(parent, next);
            case REOPENED -> isCheaper(parent, next);
            case ONLY_NOT_THE_PARENT -> parents[parent] == NONE || boards[parents[parent]] != next;
        };
    }

    private boolean isCheaper(int parent, int next) {
        return madeIn[next] != search || costs[parent] + 1 < costs[latestNode[next]];
    }

    private long key(Style style, int node, int estimate, int salt) {
        long preferred = switch (style.prefer()) {
            case NEITHER -> 0;
            case LOWER_ESTIMATE -> estimate;
            case LOWER_COST -> costs[node];
        };
        long last = switch (style.ties()) {
            case HEAP -> 0;
            case OLDEST -> node;
            case NEWEST -> Integer.MAX_VALUE - node;
            case BY_BOARD -> scrambled(((long) salt << 32) + boards[node]);
        };
        return ((long) (costs[node] + estimate) << 48) | (preferred << 32) | last;
    }

    private static long scrambled(long value) {
        long bits = value * 0x9e3779b97f4a7c15L;
        return ((bits ^ (bits >>> 32)) * 0x9e3779b97f4a7c15L) >>> 33;
    }

    private int node(int board, int cost, int parent) {
        if (nodes == boards.length) {
            boards = Arrays.copyOf(boards, 2 * nodes);
            costs = Arrays.copyOf(costs, 2 * nodes);
            parents = Arrays.copyOf(parents, 2 * nodes);
        }
        boards[nodes] = board;
        costs[nodes] = cost;
        parents[nodes] = parent;
        madeIn[board] = search;
        latestNode[board] = nodes;
        return nodes++;
    }
}
