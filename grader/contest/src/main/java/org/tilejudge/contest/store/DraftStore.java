package org.tilejudge.contest.store;

import java.time.Instant;
import org.tilejudge.contest.model.Draft;
import org.tilejudge.contest.model.Entrant;

/** Stores what each entrant has in each problem's editor. */
public final class DraftStore {

    private final Database database;

    /** Works on this database. */
    public DraftStore(Database database) {
        this.database = database;
    }

    /** Returns somebody's draft. */
    public Draft of(Entrant owner, String problem) {
        return database.read(handle -> handle.select(
                        "SELECT * FROM drafts WHERE owner = ? AND problem = ?", owner.number(), problem)
                .map((row, context) -> new Draft(row.getString("source"), Instant.ofEpochMilli(row.getLong("saved"))))
                .findOne()
                .orElse(Draft.NONE));
    }

    /** Replaces somebody's draft. */
    public void save(Entrant owner, String problem, Draft draft) {
        database.changeUnlisted(handle -> handle.execute(
                "INSERT OR REPLACE INTO drafts VALUES (?, ?, ?, ?)",
                owner.number(),
                problem,
                draft.source(),
                draft.saved().toEpochMilli()));
    }
}
