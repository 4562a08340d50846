package org.tilejudge.judge.submission;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.nio.ByteBuffer;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.tilejudge.api.Solver;
import org.tilejudge.judge.BadInputException;
import org.tilejudge.judge.Submission;
import org.tilejudge.judge.internal.io.Bundle;

/** Our own solvers, as submissions. */
public final class References {

    /** What a reference's name starts with where a submission is expected. */
    public static final String PREFIX = "reference:";

    private static final String FOLDER = "org/tilejudge/reference";
    private static final String SERVICES = "META-INF/services/" + Solver.class.getName();

    private References() {}

    /** Returns the names of the solvers, such as {@code bfs}. */
    public static List<String> names() {
        return List.copyOf(classesByName().keySet());
    }

    /** Returns a solver by its name. */
    public static Submission named(String name) {
        String entry = classesByName().get(name);
        if (entry == null) {
            throw BadInputException.unknown("reference", name, names());
        }
        Map<String, ByteBuffer> files = new TreeMap<>();
        Bundle.files(FOLDER).forEach((path, bytes) -> files.put(FOLDER + "/" + path, ByteBuffer.wrap(bytes)));
        files.put(SERVICES, ByteBuffer.wrap(Bundle.read(SERVICES)));
        return new Submission(PREFIX + name, Submission.Origin.REFERENCE, Map.of(), files, entry);
    }

    /** Each line of the services file is a class, with its name as the comment. */
    private static Map<String, String> classesByName() {
        Map<String, String> classes = new LinkedHashMap<>();
        new String(Bundle.read(SERVICES), UTF_8).lines().forEach(line -> {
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
