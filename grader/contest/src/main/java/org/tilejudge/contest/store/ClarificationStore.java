package org.tilejudge.contest.store;

import java.sql.ResultSet;
import java.sql.SQLException;
import java.time.Instant;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.tilejudge.contest.model.Clarification;
import org.tilejudge.contest.model.Entrant;

/** Stores the contestants' questions and their answers. */
public final class ClarificationStore {

    private final Database database;

    /** Works on this database. */
    public ClarificationStore(Database database) {
        this.database = database;
    }

    /** Returns them all, with the one that was asked or answered last in front. */
    public List<Clarification> all() {
        return database.read(handle -> handle.select(
                        "SELECT * FROM clarifications ORDER BY coalesce(answered, asked) DESC, number DESC")
                .map((row, context) -> fromRow(row))
                .list());
    }

    /** Adds a question. */
    public void ask(Entrant asker, @Nullable String problem, String question, Instant now) {
        database.change(handle -> handle.execute(
                "INSERT INTO clarifications (asker, problem, asked, question) VALUES (?, ?, ?, ?)",
                asker.number(),
                problem,
                now.toEpochMilli(),
                question));
    }

    /** Answers a question, in place of any earlier answer. */
    public void answer(Clarification asked, Clarification.Reply reply) {
        database.change(handle -> handle.execute(
                "UPDATE clarifications SET answered = ?, answer = ?, recipients = ? WHERE number = ?",
                reply.time().toEpochMilli(),
                reply.text(),
                reply.to(),
                asked.number()));
    }

    private static Clarification fromRow(ResultSet row) throws SQLException {
        Instant answered = Database.time(row, "answered");
        return new Clarification(
                row.getLong("number"),
                row.getLong("asker"),
                row.getString("problem"),
                Instant.ofEpochMilli(row.getLong("asked")),
                row.getString("question"),
                answered == null
                        ? null
                        : new Clarification.Reply(
                                answered,
                                row.getString("answer"),
                                Clarification.Recipients.valueOf(row.getString("recipients"))));
    }
}
