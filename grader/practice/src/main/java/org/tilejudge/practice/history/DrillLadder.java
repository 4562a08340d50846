package org.tilejudge.practice.history;

import java.time.ZonedDateTime;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.tilejudge.practice.drill.Drill;

/** The drills in order of difficulty, with each one's record at one moment, and what to do next. */
public record DrillLadder(History history, ZonedDateTime now) {

    /** The drill to do next, and why. */
    public record Next(Drill drill, Reason reason) {}

    /** Why a drill is next, the strongest first. */
    public enum Reason {
        OPEN,
        DUE,
        NEW,
        /** Nothing is due, and this will be first. */
        AHEAD
    }

    /** Returns a drill's record of attempts. */
    public DrillRecord record(Drill drill) {
        return new DrillRecord(drill, history.at(drill), now.getZone());
    }

    /** Returns the records of all drills, the easiest first. */
    public List<DrillRecord> records() {
        return Arrays.stream(Drill.values()).map(this::record).toList();
    }

    /** Tells whether a drill is due to be repeated. */
    public boolean isDue(DrillRecord record) {
        return record.due().filter(day -> !day.isAfter(now.toLocalDate())).isPresent();
    }

    /** Returns the open drill that was worked on last, or the lowest that is due, or the lowest that is new. */
    public Next next() {
        return first(
                        history.recent().stream()
                                .map(this::record)
                                .filter(record -> record.latest().orElseThrow().isOpen()),
                        Reason.OPEN)
                .or(() -> first(records().stream().filter(this::isDue), Reason.DUE))
                .or(() -> first(
                        records().stream().filter(record -> record.attempts().isEmpty()), Reason.NEW))
                .or(() -> first(
                        records().stream()
                                .sorted(Comparator.comparing(
                                        record -> record.due().orElseThrow())),
                        Reason.AHEAD))
                .orElseThrow();
    }

    private static Optional<Next> first(Stream<DrillRecord> records, Reason reason) {
        return records.findFirst().map(record -> new Next(record.drill(), reason));
    }
}
