package org.tilejudge.practice.history;

import java.time.Instant;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.tilejudge.practice.drill.Drill;

/** All of a candidate's attempts. The last is the one that was worked on last, and at most that one is running. */
public record History(List<DrillAttempt> attempts) {

    /** Copies the list. */
    public History {
        attempts = List.copyOf(attempts);
    }

    /** Returns the attempts at a drill, the oldest first. At most the last is open. */
    public List<DrillAttempt> at(Drill drill) {
        return attempts.stream()
                .filter(attempt -> attempt.drill().equals(drill.id()))
                .toList();
    }

    /** Returns the latest attempt at a drill. */
    public Optional<DrillAttempt> latest(Drill drill) {
        return at(drill).stream().reduce((older, newer) -> newer);
    }

    /** Returns the drills that have been tried, the one worked on last first. */
    public List<Drill> recent() {
        return Arrays.stream(Drill.values())
                .filter(drill -> latest(drill).isPresent())
                .sorted(Comparator.comparingInt(
                        drill -> -attempts.lastIndexOf(latest(drill).orElseThrow())))
                .toList();
    }

    /** Returns the history with this attempt added or brought up to date. If it is running, any other is paused. */
    public History with(DrillAttempt attempt, Instant now) {
        boolean takesOver = attempt.state() == DrillAttempt.State.RUNNING;
        Stream<DrillAttempt> others = attempts.stream()
                .filter(other -> !(other.isOpen() && other.isSame(attempt)))
                .map(other -> takesOver && other.isOpen() ? other.inState(DrillAttempt.State.PAUSED, now) : other);
        return new History(Stream.concat(others, Stream.of(attempt)).toList());
    }
}
