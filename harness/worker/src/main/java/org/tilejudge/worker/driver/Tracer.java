package org.tilejudge.worker.driver;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import org.tilejudge.api.Board;
import org.tilejudge.api.SearchListener;
import org.tilejudge.worker.wire.Observation;

/** Reports the first events of each round of a search, and counts all of them by round and by depth. */
final class Tracer implements SearchListener {

    private static final int MOST_NODES_A_ROUND = 400;
    private static final int MOST_EVENTS_A_ROUND = 3 * MOST_NODES_A_ROUND;
    private static final int MOST_ROUNDS = 100;
    private static final int MOST_DEPTHS = 200;

    private final Board start;
    private final NodeCounter all;
    private final Consumer<Observation> out;
    private final List<Round> rounds = new ArrayList<>();
    private final IdentityHashMap<Thread, Round> roundByThread = new IdentityHashMap<>();
    private final long[] byDepth = new long[MOST_DEPTHS];
    /** Only the latest round is drawn, where several run at once. */
    private @Nullable Round latest;

    private int depths;
    private int nodesSent;
    private int eventsSent;

    private static final class Round {
        private final int limit;
        private final NodeCounter counter = new NodeCounter();

        Round(int limit) {
            this.limit = limit;
        }
    }

    Tracer(Board start, NodeCounter all, Consumer<Observation> out) {
        this.start = start;
        this.all = all;
        this.out = out;
    }

    @Override
    public synchronized void round(int limit) {
        Round round = new Round(limit);
        roundByThread.put(Thread.currentThread(), round);
        if (rounds.size() < MOST_ROUNDS) {
            rounds.add(round);
            latest = round;
            nodesSent = 0;
            eventsSent = 0;
            out.accept(new Observation.Event(Observation.Event.Kind.ROUND, start, 0, limit));
        }
    }

    @Override
    public synchronized void generated(Supplier<Board> board, int depth, int f) {
        tell(listener -> listener.generated(board, depth, f));
        if (depth >= 0 && depth < MOST_DEPTHS) {
            byDepth[depth]++;
            depths = Math.max(depths, depth + 1);
        }
        nodesSent += send(Observation.Event.Kind.GENERATED, board, depth, f) ? 1 : 0;
    }

    @Override
    public synchronized void expanded(Supplier<Board> board, int depth) {
        tell(listener -> listener.expanded(board, depth));
        send(Observation.Event.Kind.EXPANDED, board, depth, 0);
    }

    @Override
    public synchronized void pruned(Supplier<Board> board, int depth) {
        tell(listener -> listener.pruned(board, depth));
        send(Observation.Event.Kind.PRUNED, board, depth, 0);
    }

    synchronized Observation.Totals totals() {
        return new Observation.Totals(
                rounds.stream()
                        .map(round -> new Observation.Round(round.limit, round.counter.nodes()))
                        .toList(),
                Arrays.stream(byDepth, 0, depths).boxed().toList());
    }

    private void tell(Consumer<SearchListener> call) {
        call.accept(all);
        Round round = roundByThread.get(Thread.currentThread());
        if (round != null) {
            call.accept(round.counter);
        }
    }

    private boolean send(Observation.Event.Kind kind, Supplier<Board> supplier, int depth, int f) {
        Round round = roundByThread.get(Thread.currentThread());
        if (nodesSent >= MOST_NODES_A_ROUND
                || eventsSent >= MOST_EVENTS_A_ROUND
                || (round != null && !round.equals(latest))) {
            return false;
        }
        Board board = supplier.get();
        // What is reported is never judged, so a wrong board here is ignored.
        if (board == null || board.rows() != start.rows() || board.columns() != start.columns()) {
            return false;
        }
        eventsSent++;
        out.accept(new Observation.Event(kind, board, depth, f));
        return true;
    }
}
