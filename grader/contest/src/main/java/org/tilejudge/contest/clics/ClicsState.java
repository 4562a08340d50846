package org.tilejudge.contest.clics;

import java.io.IOException;
import java.time.Duration;
import java.time.Instant;
import java.util.Locale;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.tilejudge.contest.model.Schedule;
import org.tilejudge.view.Json;

/** What has happened to a contest so far. Each time is {@code null} until it has come. */
public record ClicsState(
        @Nullable Instant started,
        @Nullable Instant frozen,
        @Nullable Instant ended,
        @Nullable Instant thawed,
        @Nullable Instant finalised) {

    /** Returns the state at a moment. */
    public static ClicsState of(Schedule schedule, Instant now) {
        Schedule.Phase phase = schedule.phase(now);
        Optional<Schedule.Freeze> freeze = schedule.lastFreeze(now);
        return new ClicsState(
                phase == Schedule.Phase.WAITING ? null : schedule.start(),
                freeze.map(Schedule.Freeze::since).orElse(null),
                phase == Schedule.Phase.ENDED ? schedule.end().orElseThrow() : null,
                freeze.map(Schedule.Freeze::thawed).orElse(null),
                schedule.finalised().orElse(null));
    }

    /** Returns the moment after the last change, once the results are both final and public. */
    Optional<Instant> endOfUpdates() {
        if (finalised == null || (frozen != null && thawed == null)) {
            return Optional.empty();
        }
        return Optional.of((thawed != null && thawed.isAfter(finalised) ? thawed : finalised).plusMillis(1));
    }

    void write(Json json) throws IOException {
        json.put("started", Objects.toString(started, null))
                .put("frozen", Objects.toString(frozen, null))
                .put("ended", Objects.toString(ended, null))
                .put("thawed", Objects.toString(thawed, null))
                .put("finalized", Objects.toString(finalised, null))
                .put("end_of_updates", endOfUpdates().map(Instant::toString).orElse(null));
    }

    /** Writes a length of time as CLICS does. */
    static String relative(Duration time) {
        Duration size = time.abs();
        return String.format(
                Locale.ROOT,
                "%s%d:%02d:%02d.%03d",
                time.isNegative() ? "-" : "",
                size.toHours(),
                size.toMinutesPart(),
                size.toSecondsPart(),
                size.toMillisPart());
    }
}
