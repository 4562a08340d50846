package org.tilejudge.contest.store;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNullElse;

import java.nio.file.Path;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.time.Instant;
import java.util.List;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Supplier;
import org.jdbi.v3.core.Handle;
import org.jdbi.v3.core.Jdbi;
import org.jdbi.v3.core.JdbiException;
import org.jspecify.annotations.Nullable;
import org.sqlite.SQLiteConfig;
import org.tilejudge.message.InputException;
import org.tilejudge.message.Message;
import org.tilejudge.support.BundledFiles;

/** One connection that all threads take turns at. A write returns only once it is on the disk. */
public final class Database implements AutoCloseable {
    private static final String MIGRATIONS = "org/tilejudge/contest/store/migrations";

    private final Handle handle;
    private final AtomicLong revision = new AtomicLong();

    private Database(Handle handle) {
        this.handle = handle;
    }

    /** Opens or makes the database, and brings its schema up to date. */
    public static Database open(Path file) {
        return open(
                file,
                BundledFiles.files(MIGRATIONS).values().stream()
                        .map(sql -> new String(sql, UTF_8))
                        .toList());
    }

    /** The schema's version is the number of migrations that it has had. */
    static Database open(Path file, List<String> migrations) {
        SQLiteConfig config = new SQLiteConfig();
        config.setJournalMode(SQLiteConfig.JournalMode.WAL);
        config.setSynchronous(SQLiteConfig.SynchronousMode.FULL);
        // Without it, macOS leaves what was synced in the drive's own cache.
        config.enableFullSync(true);
        config.enforceForeignKeys(true);
        Database database = null;
        try {
            database = new Database(Jdbi.open(() -> config.createConnection(
                    "jdbc:sqlite:" + file.toAbsolutePath().toUri())));
            database.migrate(file, migrations);
            return database;
        } catch (JdbiException | InputException e) {
            if (database != null) {
                database.close();
            }
            throw e instanceof InputException ours
                    ? ours
                    : new InputException(
                            Message.of(
                                    "contest.data.unreadable",
                                    file,
                                    Message.reasonOf(requireNonNullElse(e.getCause(), e))),
                            e);
        }
    }

    /** Returns a number that grows with every write but that of a draft. */
    public long revision() {
        return revision.get();
    }

    /** Does several writes, and the reads that they depend on, as one. */
    public <T> T atomically(Supplier<T> work) {
        return write(same -> work.get());
    }

    /** Does several reads with no write between them. */
    public <T> T consistently(Supplier<T> reads) {
        return read(same -> reads.get());
    }

    synchronized <T> T read(Function<Handle, T> query) {
        return query.apply(handle);
    }

    synchronized <T> T write(Function<Handle, T> work) {
        try {
            return handle.inTransaction(work::apply);
        } finally {
            revision.incrementAndGet();
        }
    }

    void change(Consumer<Handle> work) {
        write(same -> {
            work.accept(same);
            return same;
        });
    }

    /** Writes something that no board or feed shows, and so leaves the revision as it is. */
    synchronized void changeUnlisted(Consumer<Handle> work) {
        handle.useTransaction(work::accept);
    }

    static @Nullable Long millis(@Nullable Instant time) {
        return time == null ? null : time.toEpochMilli();
    }

    static @Nullable Long number(ResultSet row, String column) throws SQLException {
        long value = row.getLong(column);
        return row.wasNull() ? null : value;
    }

    static @Nullable Instant time(ResultSet row, String column) throws SQLException {
        Long millis = number(row, column);
        return millis == null ? null : Instant.ofEpochMilli(millis);
    }

    @Override
    public synchronized void close() {
        handle.close();
    }

    private void migrate(Path file, List<String> migrations) {
        int found = handle.createQuery("PRAGMA user_version").mapTo(int.class).one();
        if (found > migrations.size()) {
            throw new InputException(Message.of("contest.data.newer", file, found, migrations.size()));
        }
        for (int version = found + 1; version <= migrations.size(); version++) {
            String script = migrations.get(version - 1) + "\nPRAGMA user_version = " + version + ";";
            change(same -> same.createScript(script).executeAsSeparateStatements());
        }
    }
}
