package org.tilejudge.judge.submission;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.nio.ByteBuffer;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.tilejudge.api.Heuristic;
import org.tilejudge.api.Solver;
import org.tilejudge.judge.BadInputException;
import org.tilejudge.judge.Submission;
import org.tilejudge.message.Message;
import org.tilejudge.support.BundledFiles;
import org.tilejudge.support.InputErrors;

/** Our own solvers and heuristics, as submissions. */
public final class References {

    /** What a reference's name starts with where a submission is expected. */
    public static final String PREFIX = "reference:";

    private static final String FOLDER = "org/tilejudge/reference";

    private static final String SOURCES = "org/tilejudge/reference-sources";

    private References() {}

    /** Returns the text of each source file, by its name. */
    public static Map<String, String> sources() {
        Map<String, String> sources = new TreeMap<>();
        BundledFiles.files(SOURCES).forEach((path, bytes) -> sources.put(path, new String(bytes, UTF_8)));
        return sources;
    }

    /** Returns the names of the solvers, such as {@code bfs}. */
    public static List<String> names() {
        return List.copyOf(classesByName(Solver.class).keySet());
    }

    /** Returns a solver by its name. */
    public static Submission named(String name) {
        return find(Message.of("submission.kind.reference"), Solver.class, name);
    }

    /** Returns a heuristic by its name, such as {@code manhattan}. */
    public static Submission heuristic(String name) {
        return find(Message.of("submission.kind.reference-heuristic"), Heuristic.class, name);
    }

    private static Submission find(Message kind, Class<?> service, String name) {
        Map<String, String> classes = classesByName(service);
        String entry = classes.get(name);
        if (entry == null) {
            throw BadInputException.of(InputErrors.unknown(kind, name, classes.keySet()));
        }
        Map<String, ByteBuffer> files = new TreeMap<>();
        BundledFiles.files(FOLDER).forEach((path, bytes) -> files.put(FOLDER + "/" + path, ByteBuffer.wrap(bytes)));
        files.put(services(Solver.class), ByteBuffer.wrap(BundledFiles.read(services(Solver.class))));
        return new Submission(PREFIX + name, Submission.Origin.REFERENCE, Map.of(), files, entry);
    }

    private static String services(Class<?> service) {
        return "META-INF/services/" + service.getName();
    }

    /** Each line of the services file is a class, with its name as the comment. */
    private static Map<String, String> classesByName(Class<?> service) {
        Map<String, String> classes = new LinkedHashMap<>();
        new String(BundledFiles.read(services(service)), UTF_8).lines().forEach(line -> {
            int comment = line.indexOf('#');
            if (comment > 0) {
                classes.put(
                        line.substring(comment + 1).strip(),
                        line.substring(0, comment).strip());
            }
        });
        return classes;
    }
}
