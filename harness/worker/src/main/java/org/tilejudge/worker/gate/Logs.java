package org.tilejudge.worker.gate;

import java.io.InputStream;
import java.util.logging.LogManager;
import java.util.regex.Pattern;
import org.tilejudge.message.Message;

/**
 * Keeps {@code java.util.logging} from files outside the test's folder, from JUnit, and from making objects by name.
 */
public final class Logs {

    /** What a {@code FileHandler} takes for the user's home and for the temporary directory. */
    private static final Pattern ELSEWHERE = Pattern.compile("(?i)%[ht]");

    private Logs() {}

    /** Filters the calls that get a logger. A handler on one of JUnit's would run inside JUnit. */
    public static String name(String name) {
        return name.startsWith("org.junit") ? "own.".concat(name) : name;
    }

    /** Filters {@code new FileHandler}. */
    public static String pattern(String pattern) {
        String located = FilePaths.write(ELSEWHERE.matcher(pattern).replaceAll("."));
        if (ELSEWHERE.matcher(located).find()) {
            Trap.abort(Message.of("worker.forbidden.path", pattern), Message.of("worker.advice.files"));
        }
        return located;
    }

    /** For {@code LogManager.readConfiguration}. A configuration can name any class or file, so none is read. */
    public static void readConfiguration(LogManager manager) {}

    /** For {@code LogManager.readConfiguration}. */
    public static void readConfiguration(LogManager manager, InputStream configuration) {}
}
