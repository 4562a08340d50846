package org.tilejudge.practice;

import java.time.Duration;
import org.tilejudge.practice.drill.Drill;
import org.tilejudge.practice.history.Attempt;
import org.tilejudge.practice.history.Ladder;
import org.tilejudge.practice.history.Rung;

/** A drill's latest attempt, just after a command. */
public record Status(Drill drill, Ladder ladder) {

    /** Returns the drill's rung. */
    public Rung rung() {
        return ladder.rung(drill);
    }

    /** Returns the attempt. */
    public Attempt attempt() {
        return rung().latest().orElseThrow();
    }

    /** Returns the time on its clock. */
    public Duration spent() {
        return attempt().spent(ladder.now().toInstant());
    }
}
