package org.tilejudge.course.assignment;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.UUID;
import java.util.function.Function;
import java.util.regex.Pattern;
import org.tilejudge.judge.Library;
import org.tilejudge.judge.library.Libraries;
import org.tilejudge.message.Message;
import org.tilejudge.support.BundledFiles;
import org.tilejudge.support.InputErrors;
import org.tilejudge.support.NewFiles;
import org.tilejudge.support.UserFiles;
import org.tilejudge.support.YamlWriter;

/** The assignments that ship. Each is a folder like any instructor's, and is written out to be read. */
public final class ShippedAssignments {
    private static final String FOLDER = "org/tilejudge/assignments";
    private static final Pattern SEED_LINE = Pattern.compile("(?m)^seed: \\S+");

    private ShippedAssignments() {}

    /** Returns their names. */
    public static List<String> names() {
        return BundledFiles.names(FOLDER).stream()
                .map(path -> path.substring(0, path.indexOf('/')))
                .distinct()
                .toList();
    }

    /** Tells whether what was typed is one's name, and no file's. */
    public static boolean isName(Path typed) {
        return !Files.isRegularFile(typed) && names().contains(typed.toString());
    }

    /** Returns a seed that nobody can guess. */
    public static String freshSeed() {
        return UUID.randomUUID().toString();
    }

    /** Returns one's files by their paths, with this seed and these libraries. */
    public static SortedMap<String, byte[]> files(String name, String seed, List<Library> libraries) {
        if (!names().contains(name)) {
            throw InputErrors.unknown(Message.of("course.kind.assignment"), name, names());
        }
        SortedMap<String, byte[]> files = BundledFiles.files(FOLDER + "/" + name);
        SortedMap<String, byte[]> jars = Libraries.inFolder(libraries);
        String text = SEED_LINE
                .matcher(new String(files.get(AssignmentFile.USUAL_NAME), UTF_8))
                .replaceFirst("seed: " + seed);
        // The sample class's file serves as it is, and names no solution.
        Map<String, Object> more =
                new TreeMap<>(text.contains("\nsolution:") ? Map.of() : Map.of("solution", "solution"));
        if (!jars.isEmpty()) {
            more.put(Libraries.KEY, List.copyOf(jars.keySet()));
        }
        files.put(AssignmentFile.USUAL_NAME, (text + YamlWriter.further(more)).getBytes(UTF_8));
        files.putAll(jars);
        return files;
    }

    /** Works on an assignment's file. One that ships is unpacked, with this seed, for as long as that takes. */
    public static <T> T inItsFolder(Path typed, String seed, Function<Path, T> work) {
        if (!isName(typed)) {
            return work.apply(existing(typed));
        }
        return NewFiles.temporarily(
                files(typed.toString(), seed, List.of()),
                folder -> work.apply(folder.resolve(AssignmentFile.USUAL_NAME)));
    }

    /** Returns the file of one that is kept below a folder, which it first writes there with a secret seed. */
    public static Path keptIn(Path folder, String name) {
        Path file = folder.resolve(name).resolve(AssignmentFile.USUAL_NAME);
        if (!Files.exists(file)) {
            SortedMap<String, byte[]> files = files(name, freshSeed(), List.of());
            byte[] last = requireNonNull(files.remove(AssignmentFile.USUAL_NAME));
            UserFiles.discard(folder.resolve(name));
            NewFiles.write(folder.resolve(name), files);
            NewFiles.write(folder.resolve(name), Map.of(AssignmentFile.USUAL_NAME, last));
        }
        return file;
    }

    /** Refuses a path that leads nowhere. A bare word was meant for a name. */
    public static Path existing(Path typed) {
        if (!Files.exists(typed) && typed.toString().matches("[\\w-]+")) {
            throw InputErrors.unknown(Message.of("course.kind.assignment"), typed.toString(), names());
        }
        return UserFiles.existing(typed);
    }
}
