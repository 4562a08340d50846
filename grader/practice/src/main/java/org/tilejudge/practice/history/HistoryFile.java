package org.tilejudge.practice.history;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.net.URI;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.time.Duration;
import java.time.Instant;
import java.time.OffsetDateTime;
import java.time.format.DateTimeParseException;
import java.util.List;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import org.tilejudge.message.InputException;
import org.tilejudge.message.Message;
import org.tilejudge.support.AtomicFiles;
import org.tilejudge.support.InputErrors;
import org.tilejudge.support.Texts;
import org.tilejudge.support.UserFiles;
import org.tilejudge.support.Yaml;
import org.tilejudge.view.Json;

/**
 * The history on disk. A reader sees the old file or the new one, writers take turns, and a file that can't be
 * understood is never written to.
 */
public final class HistoryFile {

    private static final int MOST_MIB = 3;

    private final Path file;

    /** Names the history in this folder, without reading or creating it. */
    public HistoryFile(Path folder) {
        this.file = folder.resolve("practice.json");
    }

    /** Returns where it is, or will be. */
    public Path path() {
        return file;
    }

    /** Reads it. Without a file there have been no attempts. */
    public History read() {
        if (Files.notExists(file)) {
            return new History(List.of());
        }
        try {
            // JSON is YAML, and that reader names the line of a fault and refuses keys that a rewrite would drop.
            Yaml root = Yaml.parse(file.toString(), UserFiles.text(file, MOST_MIB), "attempts");
            return new History(root.get("attempts").entries().values().stream()
                    .map(HistoryFile::attempt)
                    .toList());
        } catch (InputException e) {
            Message untouched = Message.of("practice.history.untouched");
            Message backup = Files.exists(sibling(".bak"))
                    ? Message.of("practice.history.backup", sibling(".bak"))
                    : Message.NONE;
            throw new InputException(Message.join(Message.Separator.LINES, List.of(e.reason(), untouched, backup)), e);
        }
    }

    /** Reads, changes and writes it while no other process can, and returns what was written. */
    public History update(UnaryOperator<History> change) {
        // A file lock keeps out other processes only.
        synchronized (HistoryFile.class) {
            try {
                Files.createDirectories(file.toAbsolutePath().getParent());
                try (FileChannel lock =
                        FileChannel.open(sibling(".lock"), StandardOpenOption.CREATE, StandardOpenOption.WRITE)) {
                    lock.lock();
                    History before = read();
                    History after = change.apply(before);
                    if (!after.equals(before)) {
                        replace(sibling(".bak"), before);
                        replace(file, after);
                    }
                    return after;
                }
            } catch (IOException e) {
                throw InputErrors.unusable(file, e);
            }
        }
    }

    private void replace(Path target, History history) throws IOException {
        String text = Json.text(history, (all, json) -> json.objects("attempts", all.attempts(), HistoryFile::write));
        AtomicFiles.store(target, requireNonNull(target.toAbsolutePath().getParent()), text.getBytes(UTF_8));
    }

    private Path sibling(String ending) {
        return file.resolveSibling(file.getFileName() + ending);
    }

    /** A path is kept as a URI, which reads the same in every locale. */
    private static void write(DrillAttempt attempt, Json json) throws IOException {
        json.put("drill", attempt.drill())
                .put("file", attempt.file().toUri().toString())
                .put("started", attempt.started().toString())
                .put("state", Texts.word(attempt.state()))
                .put("changed", attempt.changed().toString())
                .put("seconds", attempt.earlier().toSeconds())
                .put("hints", attempt.hints())
                .put("checks", attempt.checks());
    }

    private static DrillAttempt attempt(Yaml yaml) {
        yaml.only("drill", "file", "started", "state", "changed", "seconds", "hints", "checks");
        return new DrillAttempt(
                yaml.get("drill").as(Function.identity()),
                yaml.get("file").as(HistoryFile::path),
                yaml.get("started").as(HistoryFile::instant),
                yaml.get("state").choice(DrillAttempt.State.values()),
                yaml.get("changed").as(HistoryFile::instant),
                Duration.ofSeconds(yaml.get("seconds").as(HistoryFile::count)),
                yaml.get("hints").as(HistoryFile::count),
                yaml.get("checks").as(HistoryFile::count));
    }

    private static Path path(String text) {
        if (!text.startsWith("file:")) {
            throw new InputException(Message.of("practice.history.bad-address"));
        }
        return Path.of(URI.create(text));
    }

    private static Instant instant(String text) {
        try {
            return OffsetDateTime.parse(text).toInstant();
        } catch (DateTimeParseException e) {
            throw new InputException(Message.of("practice.history.bad-time"), e);
        }
    }

    private static int count(String text) {
        int count = Texts.integer(text);
        if (count < 0) {
            throw new InputException(Message.of("practice.history.negative"));
        }
        return count;
    }
}
