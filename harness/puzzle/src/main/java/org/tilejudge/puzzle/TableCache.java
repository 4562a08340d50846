package org.tilejudge.puzzle;

import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.tilejudge.api.Board;

/** Loads or builds each table when it is first asked for, and keeps it: all tables together take under 6 MiB. */
final class TableCache {

    static final TableCache SHARED = new TableCache();

    private final Map<Board, Slot> slots = new HashMap<>();

    DistanceTable get(Board canonicalGoal) {
        return slot(canonicalGoal).table();
    }

    private synchronized Slot slot(Board canonicalGoal) {
        // Not computeIfAbsent: a JVM's first lambda costs more than loading a table does.
        Slot slot = slots.get(canonicalGoal);
        if (slot == null) {
            slot = new Slot(canonicalGoal);
            slots.put(canonicalGoal, slot);
        }
        return slot;
    }

    /** A lock for each table, so that a search holds up only those who need its result. */
    private static final class Slot {

        private final Board goal;
        private @Nullable DistanceTable table;

        Slot(Board goal) {
            this.goal = goal;
        }

        synchronized DistanceTable table() {
            if (table == null) {
                Optional<String> shipped = ShippedTables.nameOf(goal);
                table = shipped.isPresent() ? ShippedTables.load(shipped.get()) : DistanceTable.build(goal);
            }
            return table;
        }
    }
}
