package org.tilejudge.lab;

import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentNavigableMap;
import java.util.concurrent.ConcurrentSkipListMap;
import java.util.concurrent.atomic.AtomicInteger;
import org.tilejudge.api.Board;
import org.tilejudge.formats.Puzzle;
import org.tilejudge.judge.batch.BatchObserver;
import org.tilejudge.judge.batch.BatchProgram;
import org.tilejudge.judge.batch.BoardResult;
import org.tilejudge.support.ParallelMap;
import org.tilejudge.support.Progress;
import org.tilejudge.worker.wire.Task;

/**
 * Counts the nodes of a solver that reports none, by observing it until a search is too long for that. Observing is
 * the slowest part of a comparison, and load doesn't change a count, so it uses several cores.
 */
final class ObservedCounts {
    /** A search that isn't seen at this distance won't be seen farther away. */
    private static final int SEEN_BY = 8;

    /** Each may fill twice the memory limit. */
    private static final int MOST_WORKERS = 4;

    private final BatchProgram program;
    private final Board goal;
    private final List<BoardResult.Right> solved;
    private final Progress progress;
    private final AtomicInteger next = new AtomicInteger();
    private final AtomicInteger end;
    private final ConcurrentNavigableMap<Integer, NodeCount> counts = new ConcurrentSkipListMap<>();

    /** Takes the boards with the nearest first. Progress is one for each. */
    ObservedCounts(BatchProgram program, Board goal, List<BoardResult.Right> solved, Progress progress) {
        this.program = program;
        this.goal = goal;
        this.solved = solved;
        this.progress = progress;
        this.end = new AtomicInteger(solved.size());
    }

    Map<Board, NodeCount> count() {
        int workers = Math.min(MOST_WORKERS, Runtime.getRuntime().availableProcessors());
        List<Integer> taken = ParallelMap.map(Collections.nCopies(workers, program), workers, this::observe);
        progress.advance(
                solved.size() - taken.stream().mapToInt(Integer::intValue).sum());
        Map<Board, NodeCount> byBoard = new HashMap<>();
        // What other workers finished beyond the end depends on their speed.
        counts.headMap(end.get())
                .forEach((index, count) -> byBoard.put(solved.get(index).board(), count));
        return byBoard;
    }

    /** Returns how many boards it took. */
    private int observe(BatchProgram own) {
        int taken = 0;
        try (BatchObserver observer = own.openObserving(Task.Observe.Extent.WHOLE)) {
            for (int index = next.getAndIncrement(); index < end.get(); index = next.getAndIncrement()) {
                BoardResult.Right result = solved.get(index);
                BatchObserver.Seen seen = observer.on(new Puzzle(result.board(), goal));
                Optional<NodeCount> count = NodeCount.of(seen);
                if (count.isPresent()) {
                    counts.put(index, count.get());
                } else if (!seen.hasEnded() || result.lengths().optimal() >= SEEN_BY) {
                    end.accumulateAndGet(index, Math::min);
                }
                taken++;
                progress.advance(1);
            }
        }
        return taken;
    }
}
