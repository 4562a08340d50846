package org.tilejudge.contest.store;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNullElse;

import com.fasterxml.jackson.core.JsonProcessingException;
import java.io.UncheckedIOException;
import java.nio.ByteBuffer;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.time.Instant;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.tilejudge.contest.model.Entrant;
import org.tilejudge.contest.model.Judgement;
import org.tilejudge.contest.model.StoredSubmission;
import org.tilejudge.contest.model.SubmissionFiles;
import org.tilejudge.contest.model.SubmissionReport;
import org.tilejudge.course.store.StoredJson;
import org.tilejudge.judge.Submission;
import org.tilejudge.judge.Verdict;
import org.tilejudge.judge.submission.References;

/** The submissions and their judgements. Those that wait are the queue: there is no other. */
public final class SubmissionStore {
    private final Database database;

    /** Works on this database. */
    public SubmissionStore(Database database) {
        this.database = database;
    }

    /** Returns all submissions, the oldest first. */
    public List<StoredSubmission> all() {
        return select("ORDER BY number");
    }

    /** Returns one entrant's submissions, the oldest first. */
    public List<StoredSubmission> of(Entrant owner) {
        return select("WHERE owner = ? ORDER BY number", owner.number());
    }

    /**
     * Returns the next of each entrant: their oldest that was never judged, or else their oldest to be judged again.
     */
    public List<StoredSubmission> nextInLine() {
        return select("""
                WHERE number IN (SELECT coalesce(min(iif(verdict IS NULL, number, NULL)), min(number))
                FROM submissions WHERE waiting = 1 GROUP BY owner) ORDER BY number""");
    }

    /** Returns a submission by its number. */
    public Optional<StoredSubmission> numbered(long number) {
        return select("WHERE number = ?", number).stream().findFirst();
    }

    /** Returns the submission that was added with this identity. */
    public Optional<StoredSubmission> identified(Entrant owner, String identity) {
        return select("WHERE owner = ? AND identity = ?", owner.number(), identity).stream()
                .findFirst();
    }

    /** Adds a submission with its files. Of a reference the name is enough. */
    public StoredSubmission add(
            Entrant owner, String problem, Instant arrived, String identity, Submission submission) {
        return database.write(handle -> {
            handle.execute(
                    """
                    INSERT INTO submissions (owner, problem, arrived, name, origin, entry, identity)
                    VALUES (?, ?, ?, ?, ?, ?, ?)""",
                    owner.number(),
                    problem,
                    arrived.toEpochMilli(),
                    submission.name(),
                    submission.origin(),
                    submission.entry(),
                    identity);
            StoredSubmission stored = identified(owner, identity).orElseThrow();
            if (submission.origin() != Submission.Origin.REFERENCE) {
                SubmissionFiles.of(submission)
                        .forEach((path, content) -> handle.execute(
                                "INSERT INTO files VALUES (?, ?, ?, ?)",
                                stored.number(),
                                path,
                                submission.sources().containsKey(path),
                                content));
            }
            return stored;
        });
    }

    /** Returns what was handed in. */
    public Submission submission(StoredSubmission stored) {
        Submission submission = database.read(handle -> {
            Map<String, String> sources = new HashMap<>();
            Map<String, ByteBuffer> files = new HashMap<>();
            handle.select("SELECT * FROM files WHERE submission = ?", stored.number())
                    .reduceResultSet(files, (same, row, context) -> {
                        byte[] content = requireNonNullElse(row.getBytes("content"), new byte[0]);
                        if (row.getBoolean("is_source")) {
                            sources.put(row.getString("path"), new String(content, UTF_8));
                        } else {
                            files.put(row.getString("path"), ByteBuffer.wrap(content));
                        }
                        return same;
                    });
            return handle.select("SELECT origin, entry FROM submissions WHERE number = ?", stored.number())
                    .map((row, context) -> new Submission(
                            stored.name(),
                            Submission.Origin.valueOf(row.getString("origin")),
                            sources,
                            files,
                            row.getString("entry")))
                    .one();
        });
        return submission.origin() == Submission.Origin.REFERENCE
                ? References.named(submission.name().substring(References.PREFIX.length()))
                : submission;
    }

    /** Returns the report that goes with the latest judgement. */
    public SubmissionReport report(StoredSubmission stored) {
        Optional<String> json =
                database.read(handle -> handle.select("SELECT json FROM reports WHERE submission = ?", stored.number())
                        .mapTo(String.class)
                        .findOne());
        try {
            return json.isEmpty()
                    ? SubmissionReport.NONE
                    : StoredJson.MAPPER.readValue(json.get(), SubmissionReport.class);
        } catch (JsonProcessingException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** Records a judgement, unless the submission has had one for this round or has been sent back since. */
    public void saveJudgement(StoredSubmission stored, Judgement judgement, SubmissionReport report, Instant now) {
        String json = StoredJson.MAPPER.valueToTree(report).toString();
        database.change(handle -> {
            int settled = handle.execute(
                    """
                    UPDATE submissions SET waiting = 0, verdict = ?, score = ?, steps = ?, basis = ?, judged = ?
                    WHERE number = ? AND round = ? AND waiting = 1""",
                    judgement.verdict(),
                    judgement.score(),
                    judgement.steps(),
                    judgement.basis(),
                    now.toEpochMilli(),
                    stored.number(),
                    stored.round());
            if (settled == 1) {
                handle.execute("INSERT OR REPLACE INTO reports VALUES (?, ?)", stored.number(), json);
            }
        });
    }

    /** Puts submissions back in the queue. */
    public void reopen(List<StoredSubmission> submissions) {
        database.change(handle -> submissions.forEach(stored -> handle.execute(
                "UPDATE submissions SET waiting = 1, round = round + 1 WHERE number = ?", stored.number())));
    }

    private List<StoredSubmission> select(String clauses, Object... values) {
        return database.read(handle -> handle.select("SELECT * FROM submissions " + clauses, values)
                .map((row, context) -> fromRow(row))
                .list());
    }

    private static StoredSubmission fromRow(ResultSet row) throws SQLException {
        String verdict = row.getString("verdict");
        return new StoredSubmission(
                row.getLong("number"),
                row.getLong("owner"),
                row.getString("problem"),
                Instant.ofEpochMilli(row.getLong("arrived")),
                row.getString("name"),
                row.getInt("round"),
                row.getBoolean("waiting"),
                verdict == null
                        ? null
                        : new Judgement(
                                Verdict.valueOf(verdict),
                                row.getLong("score"),
                                Database.number(row, "steps"),
                                row.getString("basis")),
                Database.time(row, "judged"));
    }
}
