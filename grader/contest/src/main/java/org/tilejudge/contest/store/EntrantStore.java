package org.tilejudge.contest.store;

import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Optional;
import org.tilejudge.contest.model.Entrant;
import org.tilejudge.contest.model.SignInCode;
import org.tilejudge.web.Secrets;

/** Stores the entrants, their codes and their sessions. */
public final class EntrantStore {
    private static final Duration SESSION = Duration.ofDays(7);
    private static final int MOST_SESSIONS = 20;

    private final Database database;

    /** Works on this database. */
    public EntrantStore(Database database) {
        this.database = database;
    }

    /** Returns everybody, in the order of enrolment. */
    public List<Entrant> all() {
        return select("ORDER BY number");
    }

    /** Returns somebody by our number. */
    public Optional<Entrant> numbered(long number) {
        return select("WHERE number = ?", number).stream().findFirst();
    }

    /** Returns somebody by their id, whatever the case of its letters A to Z. */
    public Optional<Entrant> find(Entrant.Role role, String id) {
        return select("WHERE role = ? AND id = ?", role, id).stream().findFirst();
    }

    /** Returns the holder of a code. */
    public Optional<Entrant> withCode(String code) {
        return select("WHERE code_hash = ?", Secrets.hash(code)).stream().findFirst();
    }

    /** Returns the holder of a session that hasn't run out. */
    public Optional<Entrant> inSession(String token, Instant now) {
        return select(
                        "JOIN sessions ON owner = number WHERE token_hash = ? AND expires > ?",
                        Secrets.hash(token),
                        now.toEpochMilli())
                .stream()
                .findFirst();
    }

    /** Adds somebody without a code, or gives them this name if they are there. */
    public Entrant enrol(Entrant.Role role, String id, String name) {
        database.change(handle -> handle.execute(
                "INSERT INTO entrants (role, id, name) VALUES (?, ?, ?) ON CONFLICT DO UPDATE SET name = excluded.name",
                role,
                id,
                name));
        return find(role, id).orElseThrow();
    }

    /** Makes a code, in place of any earlier one. */
    public SignInCode issue(Entrant entrant) {
        String code = Secrets.code();
        database.change(handle -> {
            revoke(entrant);
            handle.execute("UPDATE entrants SET code_hash = ? WHERE number = ?", Secrets.hash(code), entrant.number());
        });
        return new SignInCode(entrant, code);
    }

    /** Takes away a code, and the sessions that were opened with it. */
    public void revoke(Entrant entrant) {
        database.change(handle -> {
            handle.execute("UPDATE entrants SET code_hash = NULL WHERE number = ?", entrant.number());
            handle.execute("DELETE FROM sessions WHERE owner = ?", entrant.number());
        });
    }

    /** Takes somebody off the board. Their submissions are kept. */
    public void disqualify(Entrant entrant) {
        database.change(
                handle -> handle.execute("UPDATE entrants SET disqualified = 1 WHERE number = ?", entrant.number()));
    }

    /** Puts somebody back on the board. */
    public void reinstate(Entrant entrant) {
        database.change(
                handle -> handle.execute("UPDATE entrants SET disqualified = 0 WHERE number = ?", entrant.number()));
    }

    /** Returns the token of a new session, unless the code is nobody's by now. */
    public Optional<String> openSession(String code, Instant now) {
        return database.write(handle -> withCode(code).map(holder -> {
            String token = Secrets.token();
            handle.execute(
                    "INSERT INTO sessions VALUES (?, ?, ?)",
                    Secrets.hash(token),
                    holder.number(),
                    now.plus(SESSION).toEpochMilli());
            handle.execute("""
                    DELETE FROM sessions WHERE rowid IN
                    (SELECT rowid FROM sessions WHERE owner = ? ORDER BY rowid DESC LIMIT -1 OFFSET ?)
                    """, holder.number(), MOST_SESSIONS);
            return token;
        }));
    }

    /** Ends a session. */
    public void closeSession(String token) {
        database.change(handle -> handle.execute("DELETE FROM sessions WHERE token_hash = ?", Secrets.hash(token)));
    }

    private List<Entrant> select(String clauses, Object... values) {
        return database.read(handle -> handle.select("SELECT * FROM entrants " + clauses, values)
                .map((row, context) -> new Entrant(
                        row.getLong("number"),
                        Entrant.Role.valueOf(row.getString("role")),
                        row.getString("id"),
                        row.getString("name"),
                        row.getString("code_hash") != null,
                        row.getBoolean("disqualified")))
                .list());
    }
}
