package org.tilejudge.contest.store;

import java.sql.ResultSet;
import java.sql.SQLException;
import java.time.Duration;
import java.time.Instant;
import java.util.Objects;
import java.util.Optional;
import java.util.function.UnaryOperator;
import org.tilejudge.contest.model.Schedule;
import org.tilejudge.web.Secrets;

/** Stores the contest's id and seed, and the organisers' changes to its schedule. */
public final class ContestStore {
    private final Database database;

    /** Works on this database. */
    public ContestStore(Database database) {
        this.database = database;
    }

    /** Returns this folder's own secret seed, which is drawn the first time. */
    public String seed() {
        return database.write(handle -> {
            handle.execute("UPDATE contest SET seed = ? WHERE seed IS NULL", Secrets.token());
            return handle.select("SELECT seed FROM contest").mapTo(String.class).one();
        });
    }

    /** Notes whether this is the demo, the first time, and tells whether that is still so. */
    public boolean claim(boolean demo) {
        return database.write(handle ->
                handle.execute("UPDATE contest SET demo = ? WHERE demo IS NULL OR demo = ?", demo, demo) == 1);
    }

    /** Returns the name that tells this folder's contest from any other. */
    public String id() {
        return database.read(handle ->
                handle.select("SELECT id FROM contest").mapTo(String.class).one());
    }

    /** Returns the planned times with the organisers' changes. */
    public Schedule schedule(Schedule planned) {
        return database.read(handle -> handle.select("SELECT * FROM contest")
                .map((row, context) -> schedule(planned, row))
                .one());
    }

    /** Keeps only how the times differ from the plan, so that the contest file can still be edited. */
    public void reschedule(Schedule planned, UnaryOperator<Schedule> change) {
        database.change(handle -> {
            Schedule changed = change.apply(schedule(planned));
            Optional<Schedule.Freeze> freeze = Optional.ofNullable(changed.freeze());
            handle.execute(
                    """
                    UPDATE contest SET started = ?, planned_start_cancelled = ?, cancelled_start = ?,
                    extra_minutes = ?, frozen = ?, thawed = ?, ended = ?, finalised = ?""",
                    Objects.equals(changed.start(), planned.start()) ? null : Database.millis(changed.start()),
                    changed.start() == null && planned.start() != null,
                    Database.millis(changed.cancelledStart()),
                    changed.length().minus(planned.length()).toMinutes(),
                    Database.millis(freeze.map(Schedule.Freeze::since).orElse(null)),
                    Database.millis(freeze.map(Schedule.Freeze::thawed).orElse(null)),
                    Database.millis(
                            changed.ending() == null ? null : changed.ending().time()),
                    Database.millis(changed.finalised().orElse(null)));
        });
    }

    /** Takes the contest file's times in place of those that it had at the last start. */
    public void replan(Schedule planned, Instant now) {
        database.change(handle -> {
            Schedule before = schedule(handle.select("SELECT * FROM contest WHERE planned_minutes IS NOT NULL")
                    .map((row, context) -> Schedule.planned(
                            Database.time(row, "planned_start"),
                            Duration.ofMinutes(row.getLong("planned_minutes")),
                            Duration.ofMinutes(row.getLong("planned_freeze_minutes"))))
                    .findOne()
                    .orElse(planned));
            handle.execute(
                    """
                    UPDATE contest SET planned_start_cancelled = planned_start_cancelled AND planned_start IS ?,
                    planned_start = ?, planned_minutes = ?, planned_freeze_minutes = ?""",
                    Database.millis(planned.start()),
                    Database.millis(planned.start()),
                    planned.length().toMinutes(),
                    planned.freezeLength().toMinutes());
            reschedule(planned, schedule -> schedule.replacing(before, now));
        });
    }

    private static Schedule schedule(Schedule planned, ResultSet row) throws SQLException {
        Instant started = Database.time(row, "started");
        Instant frozen = Database.time(row, "frozen");
        Instant ended = Database.time(row, "ended");
        return new Schedule(
                started != null || row.getBoolean("planned_start_cancelled") ? started : planned.start(),
                planned.length().plusMinutes(row.getLong("extra_minutes")),
                planned.freezeLength(),
                frozen == null ? null : new Schedule.Freeze(frozen, Database.time(row, "thawed")),
                ended == null ? null : new Schedule.Ending(ended, Database.time(row, "finalised")),
                Database.time(row, "cancelled_start"));
    }
}
