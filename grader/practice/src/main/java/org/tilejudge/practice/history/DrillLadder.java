package org.tilejudge.practice.history;

import java.time.ZonedDateTime;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.tilejudge.practice.drill.Drill;

/** A history as it stands at one moment: each drill's rung, and what to do next. */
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

    /** Returns a drill's rung. */
    public DrillRecord rung(Drill drill) {
        return new DrillRecord(drill, history.at(drill), now.getZone());
    }

    /** Returns all rungs, from the bottom. */
    public List<DrillRecord> rungs() {
        return Arrays.stream(Drill.values()).map(this::rung).toList();
    }

    /** Tells whether a rung's day has come. */
    public boolean isDue(DrillRecord rung) {
        return rung.due().filter(day -> !day.isAfter(now.toLocalDate())).isPresent();
    }

    /** Returns the open drill that was worked on last, or the lowest that is due, or the lowest that is new. */
    public Next next() {
        return first(
                        history.recent().stream()
                                .map(this::rung)
                                .filter(rung -> rung.latest().orElseThrow().isOpen()),
                        Reason.OPEN)
                .or(() -> first(rungs().stream().filter(this::isDue), Reason.DUE))
                .or(() -> first(rungs().stream().filter(rung -> rung.attempts().isEmpty()), Reason.NEW))
                .or(() -> first(
                        rungs().stream()
                                .sorted(Comparator.comparing(rung -> rung.due().orElseThrow())),
                        Reason.AHEAD))
                .orElseThrow();
    }

    private static Optional<Next> first(Stream<DrillRecord> rungs, Reason reason) {
        return rungs.findFirst().map(rung -> new Next(rung.drill(), reason));
    }
}
