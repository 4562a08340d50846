package org.tilejudge.contest.store;

import java.time.Instant;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;
import org.tilejudge.contest.model.Announcement;
import org.tilejudge.contest.model.Schedule;
import org.tilejudge.web.Secrets;

/** Stores the contest's seed, the organisers' changes to its schedule, and their announcements. */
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

    /** Returns the planned times with the organisers' changes. */
    public Schedule schedule(Schedule planned) {
        return database.read(handle -> handle.select("SELECT * FROM contest")
                .map((row, context) -> new Schedule(
                        Optional.ofNullable(Database.time(row, "started")).orElse(planned.start()),
                        planned.length().plusMinutes(row.getLong("extra_minutes")),
                        planned.freezeLength(),
                        Database.time(row, "frozen"),
                        Database.time(row, "thawed")))
                .one());
    }

    /** Keeps only how the times differ from the plan, so that the contest file can still be edited. */
    public void reschedule(Schedule planned, UnaryOperator<Schedule> change) {
        database.change(handle -> {
            Schedule changed = change.apply(schedule(planned));
            handle.execute(
                    "UPDATE contest SET started = ?, extra_minutes = ?, frozen = ?, thawed = ?",
                    Objects.equals(changed.start(), planned.start()) ? null : millis(changed.start()),
                    changed.length().minus(planned.length()).toMinutes(),
                    millis(changed.frozen()),
                    millis(changed.thawed()));
        });
    }

    /** Returns the announcements, the latest first. */
    public List<Announcement> announcements() {
        return database.read(handle -> handle.select("SELECT * FROM announcements ORDER BY number DESC")
                .map((row, context) ->
                        new Announcement(Instant.ofEpochMilli(row.getLong("time")), row.getString("text")))
                .list());
    }

    /** Adds an announcement. */
    public void announce(Announcement announcement) {
        database.change(handle -> handle.execute(
                "INSERT INTO announcements (time, text) VALUES (?, ?)",
                announcement.time().toEpochMilli(),
                announcement.text()));
    }

    private static @Nullable Long millis(@Nullable Instant time) {
        return time == null ? null : time.toEpochMilli();
    }
}
