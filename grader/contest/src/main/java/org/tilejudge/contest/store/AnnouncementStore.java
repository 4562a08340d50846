package org.tilejudge.contest.store;

import java.time.Instant;
import java.util.List;
import org.tilejudge.contest.model.Announcement;

/** Stores the organisers' announcements. */
public final class AnnouncementStore {

    private final Database database;

    /** Works on this database. */
    public AnnouncementStore(Database database) {
        this.database = database;
    }

    /** Returns those that stand, with the one that was posted or corrected last in front. */
    public List<Announcement> all() {
        return database.read(handle -> handle.select("""
                        SELECT * FROM announcements WHERE NOT withdrawn
                        ORDER BY coalesce(corrected, time) DESC, number DESC""")
                .map((row, context) -> new Announcement(
                        row.getLong("number"),
                        Instant.ofEpochMilli(row.getLong("time")),
                        row.getString("text"),
                        Database.time(row, "corrected")))
                .list());
    }

    /** Adds an announcement. */
    public void add(String text, Instant now) {
        database.change(handle ->
                handle.execute("INSERT INTO announcements (time, text) VALUES (?, ?)", now.toEpochMilli(), text));
    }

    /** Gives an announcement another text. */
    public void correct(Announcement announcement, String text, Instant now) {
        database.change(handle -> handle.execute(
                "UPDATE announcements SET text = ?, corrected = ? WHERE number = ?",
                text,
                now.toEpochMilli(),
                announcement.number()));
    }

    /** Takes an announcement off every page. Its number isn't used again. */
    public void withdraw(Announcement announcement) {
        database.change(handle ->
                handle.execute("UPDATE announcements SET withdrawn = 1 WHERE number = ?", announcement.number()));
    }
}
