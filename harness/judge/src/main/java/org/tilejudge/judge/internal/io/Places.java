package org.tilejudge.judge.internal.io;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNullElse;

import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;
import org.apache.commons.io.FileUtils;
import org.apache.commons.text.similarity.LevenshteinDistance;
import org.tilejudge.judge.BadInputException;
import org.tilejudge.judge.Size;

/** Files and folders that a user has named. */
public final class Places {

    private static final int MOST_NEIGHBOURS = 500;

    private Places() {}

    /** Returns the path that was typed. */
    public static Path of(String typed) {
        if (typed.isEmpty()) {
            throw new BadInputException("a path is empty; write . for the current folder");
        }
        try {
            return Path.of(typed);
        } catch (InvalidPathException e) {
            throw new BadInputException("'" + typed + "' is no path in this locale; try LC_ALL=C.UTF-8", e);
        }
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
            throw BadInputException.unknown("file or folder", path.toString(), near);
        } catch (IOException e) {
            throw new BadInputException("there is no file or folder '" + path + "'", e);
        }
    }

    /** Returns a file's name. Its URI has the bytes even where the locale can't spell them. */
    public static String name(Path path) {
        String whole = path.toAbsolutePath().normalize().toUri().getPath();
        String trimmed = whole.endsWith("/") ? whole.substring(0, whole.length() - 1) : whole;
        return trimmed.substring(trimmed.lastIndexOf('/') + 1);
    }

    /** Reads a text file, which must not be larger than {@code most}. */
    public static String text(Path file, Size most) {
        return text(file, most, UTF_8);
    }

    /** Reads a text file that has no byte-order mark in this encoding. */
    public static String text(Path file, Size most, Charset encoding) {
        try (InputStream in = Files.newInputStream(file)) {
            byte[] bytes = in.readNBytes(Math.toIntExact(most.bytes() + 1));
            if (bytes.length > most.bytes()) {
                throw new BadInputException(file + " is over the limit of " + most + " for such a file");
            }
            return Texts.decode(bytes, encoding);
        } catch (IOException e) {
            throw BadInputException.unusable(file, e);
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
