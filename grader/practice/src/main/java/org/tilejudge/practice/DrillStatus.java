package org.tilejudge.practice;

import java.time.Duration;
import org.tilejudge.practice.drill.Drill;
import org.tilejudge.practice.history.DrillAttempt;
import org.tilejudge.practice.history.DrillLadder;
import org.tilejudge.practice.history.DrillRecord;

/** A drill's latest attempt, just after a command. */
public record DrillStatus(Drill drill, DrillLadder ladder) {

    /** Returns the drill's record of attempts. */
    public DrillRecord record() {
        return ladder.record(drill);
    }

    /** Returns the attempt. */
    public DrillAttempt attempt() {
        return record().latest().orElseThrow();
    }

    /** Returns the time on its clock. */
    public Duration spent() {
        return attempt().spent(ladder.now().toInstant());
    }
}
