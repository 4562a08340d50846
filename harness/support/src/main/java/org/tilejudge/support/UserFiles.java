package org.tilejudge.support;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNullElse;

import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.charset.Charset;
import java.nio.file.FileVisitOption;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.apache.commons.io.FileUtils;
import org.apache.commons.lang3.SystemUtils;
import org.apache.commons.text.similarity.LevenshteinDistance;
import org.tilejudge.message.InputException;
import org.tilejudge.message.Message;

/** Files and folders that a user has named. */
public final class UserFiles {

    private static final int MOST_NEIGHBOURS = 500;

    private static final Message FILE_OR_FOLDER = Message.of("support.kind.file");

    private UserFiles() {}

    /** Returns the path that was typed. */
    public static Path of(String typed) {
        if (typed.isEmpty()) {
            throw new InputException(Message.of("support.path.empty"));
        }
        try {
            return Path.of(typed);
        } catch (InvalidPathException e) {
            throw new InputException(
                    Message.of(
                            SystemUtils.IS_OS_WINDOWS ? "support.path.not-for-windows" : "support.path.unspellable",
                            typed),
                    e);
        }
    }

    /** Tells whether the system's code page or locale has all these characters, as a process's arguments need. */
    public static boolean canSpell(String name) {
        return Charset.forName(System.getProperty("sun.jnu.encoding", "UTF-8"))
                .newEncoder()
                .canEncode(name);
    }

    /** Refuses a path that leads nowhere, with the name beside it that was probably meant. */
    public static Path existing(Path path) {
        if (Files.exists(path)) {
            return path;
        }
        Path folder = requireNonNullElse(path.getParent(), Path.of(""));
        try (Stream<Path> entries = Files.list(folder)) {
            List<String> near = entries.limit(MOST_NEIGHBOURS)
                    .filter(entry ->
                            LevenshteinDistance.getDefaultInstance().apply(lowerName(entry), lowerName(path)) <= 2)
                    .map(Path::toString)
                    .toList();
            throw InputErrors.unknown(FILE_OR_FOLDER, path.toString(), near);
        } catch (IOException e) {
            throw new InputException(Message.of("support.unknown", FILE_OR_FOLDER, path), e);
        }
    }

    /** Returns a file's name. Its URI has the bytes even where the locale can't spell them. */
    public static String name(Path path) {
        String whole = path.toAbsolutePath().normalize().toUri().getPath();
        String trimmed = whole.endsWith("/") ? whole.substring(0, whole.length() - 1) : whole;
        return trimmed.substring(trimmed.lastIndexOf('/') + 1);
    }

    /** Reads a text file, which must not be larger than {@code mostMib}. */
    public static String text(Path file, int mostMib) {
        return text(file, mostMib, UTF_8);
    }

    /** Reads a text file that has no byte-order mark in this encoding. */
    public static String text(Path file, int mostMib, Charset encoding) {
        int most = mostMib << 20;
        try (InputStream in = Files.newInputStream(file)) {
            byte[] bytes = in.readNBytes(most + 1);
            if (bytes.length > most) {
                throw new InputException(Message.of("support.file.too-large", file, mostMib));
            }
            return Texts.decode(bytes, encoding);
        } catch (IOException e) {
            throw InputErrors.unusable(file, e);
        }
    }

    /** Returns the files below a folder by their paths from there, with slashes on every system. */
    public static SortedMap<String, Path> below(Path folder, FileVisitOption... options) throws IOException {
        SortedMap<String, Path> files = new TreeMap<>();
        try (Stream<Path> all = Files.walk(folder, options)) {
            all.filter(Files::isRegularFile)
                    .forEach(file ->
                            files.put(folder.relativize(file).toString().replace(File.separatorChar, '/'), file));
        } catch (UncheckedIOException duringTheWalk) {
            throw duringTheWalk.getCause();
        }
        return files;
    }

    /** Returns the files right in a folder whose names have this ending, in their order, less hidden ones. */
    public static List<Path> list(Path folder, String ending) {
        try (Stream<Path> entries = Files.list(folder)) {
            return entries.filter(file ->
                            lowerName(file).endsWith(ending) && !name(file).startsWith("."))
                    .sorted()
                    .toList();
        } catch (IOException e) {
            throw InputErrors.unusable(folder, e);
        }
    }

    /** Returns the user's folder for what can be made again. */
    public static Path cache() {
        String chosen = requireNonNullElse(System.getenv("TILEJUDGE_CACHE"), "");
        if (!chosen.isEmpty()) {
            return Path.of(chosen);
        }
        String shared = requireNonNullElse(System.getenv("XDG_CACHE_HOME"), "");
        return shared.isEmpty()
                ? Path.of(System.getProperty("user.home"), ".cache", "tilejudge")
                : Path.of(shared, "tilejudge");
    }

    /** Deletes a folder of our own making, as far as that can be done. */
    public static void discard(Path folder) {
        FileUtils.deleteQuietly(folder.toFile());
    }

    private static String lowerName(Path path) {
        return name(path).toLowerCase(Locale.ROOT);
    }
}
