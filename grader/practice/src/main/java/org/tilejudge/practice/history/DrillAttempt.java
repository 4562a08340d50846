package org.tilejudge.practice.history;

import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import org.tilejudge.practice.drill.Drill;

/**
 * One attempt at a drill.
 *
 * @param drill its id, which may be one that only a newer release knows
 * @param changed when it came into its state
 * @param earlier the time on its clock until then
 */
public record DrillAttempt(
        String drill,
        Path file,
        Instant started,
        State state,
        Instant changed,
        Duration earlier,
        int hints,
        int checks) {

    /** Where an attempt stands. Only a running one's clock goes on. */
    public enum State {
        RUNNING,
        PAUSED,
        PASSED,
        GIVEN_UP
    }

    /** Returns a new attempt, with its clock running. */
    public static DrillAttempt begin(Drill drill, Path file, Instant now) {
        return new DrillAttempt(drill.id(), file, now, State.RUNNING, now, Duration.ZERO, 0, 0);
    }

    /** Tells whether it has yet to be passed or given up. */
    public boolean isOpen() {
        return state == State.RUNNING || state == State.PAUSED;
    }

    /** Tells whether both are one attempt, perhaps at different moments. */
    public boolean isSame(DrillAttempt other) {
        return drill.equals(other.drill) && started.equals(other.started) && file.equals(other.file);
    }

    /** Returns the time on its clock. A system clock that is set back takes none away. */
    public Duration spent(Instant now) {
        return state == State.RUNNING && now.isAfter(changed) ? earlier.plus(Duration.between(changed, now)) : earlier;
    }

    /** Returns it in another state. */
    public DrillAttempt inState(State other, Instant now) {
        return other == state ? this : new DrillAttempt(drill, file, started, other, now, spent(now), hints, checks);
    }

    /** Returns it with one more hint taken. */
    public DrillAttempt hinted() {
        return new DrillAttempt(drill, file, started, state, changed, earlier, hints + 1, checks);
    }

    /** Returns it with one more check made. */
    public DrillAttempt checked() {
        return new DrillAttempt(drill, file, started, state, changed, earlier, hints, checks + 1);
    }
}
