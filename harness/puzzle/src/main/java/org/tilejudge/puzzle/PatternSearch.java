package org.tilejudge.puzzle;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.IntConsumer;
import org.tilejudge.api.Board;
import org.tilejudge.api.Move;
import org.tilejudge.message.InputException;
import org.tilejudge.message.Message;

/**
 * Shortest paths on boards of up to sixteen cells, by IDA* with additive pattern databases. Safe to share between
 * threads. The databases take 32 MiB, and are built once for each kind of goal.
 */
public final class PatternSearch {
    /** The most cells that a board may have. */
    public static final int MOST_CELLS = 16;

    private final Path folder;
    private final Map<Board, PatternDatabases> loaded = new HashMap<>();

    /** Shows the progress of building. */
    public interface Building {
        /** Shows nothing. */
        Building SILENT = (total, work) -> work.accept(done -> {});

        /** Runs the work, which from any thread reports pieces of about this total. */
        void run(long total, Consumer<IntConsumer> work);
    }

    /** A shortest path, and the nodes and the databases that it took. */
    public record Found(List<Move> moves, long generated, long expanded, long databaseBytes) {}

    /** Keeps its databases in this folder. */
    public PatternSearch(Path folder) {
        this.folder = folder;
    }

    /**
     * Returns a shortest path, or nothing if there is none.
     *
     * @throws IllegalArgumentException above {@value #MOST_CELLS} cells
     */
    public Optional<Found> solve(Board start, Board goal, Building building) {
        if (Shape.of(goal).cells() > MOST_CELLS) {
            throw new InputException(Message.of("puzzle.too-large.for-search", MOST_CELLS, Shape.of(goal)));
        }
        if (!Parity.reachable(start, goal)) {
            return Optional.empty();
        }
        CanonicalMapping mapping = new CanonicalMapping(goal);
        PatternDatabases databases = patterns(mapping.canonicalGoal(), building);
        IdaStarSearch search = new IdaStarSearch(databases, mapping.apply(start));
        List<Move> moves = new ArrayList<>();
        Board board = start;
        for (int cell : search.run()) {
            Board from = board;
            Move move = from.moves().stream()
                    .filter(each -> from.move(each).blank() == mapping.originalCell(cell))
                    .findFirst()
                    .orElseThrow();
            moves.add(move);
            board = from.move(move);
        }
        return Optional.of(new Found(moves, search.generated(), search.expanded(), databases.bytes()));
    }

    private synchronized PatternDatabases patterns(Board goal, Building building) {
        return loaded.computeIfAbsent(goal, same -> PatternDatabases.open(goal, folder, building));
    }
}
