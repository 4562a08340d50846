package org.tilejudge.judge.driver;

import java.util.Map;
import java.util.TreeMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import org.tilejudge.judge.Job;
import org.tilejudge.support.JavaSource;
import org.tilejudge.worker.wire.Sources;

/**
 * A problem's driver calls a class {@code Solution}, as interview sites do. A job that names another class has that
 * called in its place, and one that names the driver itself insists on being called through it.
 */
public final class SolutionDriver {

    /** The class that a problem's driver declares. */
    public static final String CLASS = "JudgeDriver";

    /** Its file, in a problem's folder and in the compiler's errors. */
    public static final String FILE = CLASS + ".java";

    /** Starts the line by which a submission's manifest names the class to call, where its job names none. */
    public static final String MANIFEST_KEY = "Solution-Class:";

    /** The key for a class that the driver could call but for its name. */
    public static final String RENAME = "program.driver.rename";

    /** The key for a submission that has neither the class to call, nor another that would do. */
    public static final String NO_CLASS = "program.driver.no-class";

    private static final String SOLUTION = "Solution";
    private static final Pattern CALLED = Pattern.compile("\\b" + SOLUTION + "\\b");

    private SolutionDriver() {}

    /** Tells whether a class's name, with or without a package, is the driver's. */
    public static boolean isDriver(@Nullable String className) {
        return className != null && ("." + className).endsWith("." + CLASS);
    }

    /** Returns the class to call for a job that names this one, or none. */
    public static String calledClass(@Nullable String entry) {
        return entry == null || isDriver(entry) ? SOLUTION : entry;
    }

    /** Returns a driver's source as it calls a class, given by its full name. The lines keep their numbers. */
    public static String calling(String driver, String className) {
        int dot = className.lastIndexOf('.');
        return (dot < 0 ? "" : "package " + className.substring(0, dot) + "; ")
                + CALLED.matcher(driver).replaceAll(Matcher.quoteReplacement(className.substring(dot + 1)));
    }

    /** Returns the sources behind a job's run of this class: the student's own, and the driver's if that was run. */
    public static Map<String, String> sourcesOfRun(Job job, String entry) {
        Map<String, String> sources = new TreeMap<>(job.submission().sources());
        sources.values().removeIf(text -> Sources.isCopiedPackage(new JavaSource(text).packagePrefix()));
        if (isDriver(entry) && !job.problem().driver().isEmpty()) {
            String called = calledClass(job.entry());
            String packagePrefix = entry.substring(0, entry.length() - CLASS.length());
            sources.put(
                    FILE,
                    calling(job.problem().driver(), packagePrefix + called.substring(called.lastIndexOf('.') + 1)));
        }
        return sources;
    }
}
