package org.tilejudge.reference;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Supplier;
import org.tilejudge.api.Board;
import org.tilejudge.api.SearchListener;

/** Notes each report that breaks the conventions of {@link SearchListener}. */
final class TreeChecker implements SearchListener {

    /** What one thread has reported. */
    private static final class Walk {
        final Map<Integer, Board> lastExpanded = new HashMap<>();
        final Set<List<Object>> generated = new HashSet<>();
        List<Object> latest = List.of();
    }

    private final Map<Thread, Walk> walks = new HashMap<>();
    private final List<String> faults = new ArrayList<>();
    private final Set<Board> roots = new HashSet<>();

    List<String> faults() {
        return faults;
    }

    Set<Board> roots() {
        return roots;
    }

    @Override
    public synchronized void round(int limit) {
        walks.remove(Thread.currentThread());
    }

    @Override
    public synchronized void generated(Supplier<Board> supplier, int depth, int f) {
        Board board = supplier.get();
        Board parent = walk().lastExpanded.get(depth - 1);
        if (parent == null) {
            roots.add(board);
        } else if (parent.moves().stream().map(parent::move).noneMatch(board::equals)) {
            faults.add(board + " is no child of " + parent);
        }
        walk().latest = List.of(board, depth);
        walk().generated.add(walk().latest);
    }

    @Override
    public synchronized void expanded(Supplier<Board> board, int depth) {
        if (!walk().generated.contains(List.of(board.get(), depth))) {
            faults.add(board.get() + " is expanded at depth " + depth + " but was not generated there");
        }
        walk().lastExpanded.put(depth, board.get());
    }

    @Override
    public synchronized void pruned(Supplier<Board> board, int depth) {
        if (!walk().latest.equals(List.of(board.get(), depth))) {
            faults.add(board.get() + " is pruned but is not the latest node");
        }
    }

    private Walk walk() {
        return walks.computeIfAbsent(Thread.currentThread(), thread -> new Walk());
    }
}
