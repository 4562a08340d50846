package org.tilejudge.course.view;

import java.nio.charset.Charset;
import java.util.regex.Pattern;
import org.tilejudge.course.Person;
import org.tilejudge.course.grading.SimilarPair;
import org.tilejudge.support.Digests;
import org.tilejudge.support.Texts;

/** Where a class's pages lie in its output folder. */
public final class Links {
    /** The instructor's page. */
    public static final String INDEX = "index.html";
    /** The folder to hand back, a page each. */
    public static final String STUDENTS = "students";
    /** Similar submissions, side by side. */
    public static final String PAIRS = "pairs";
    /** Pages with the hidden tests shown. */
    public static final String APPEALS = "appeals";

    private static final Pattern UNSAFE = Pattern.compile("[^\\p{L}\\d_-]+");
    private static final Pattern DEVICE = Pattern.compile("(?i)con|prn|aux|nul|(com|lpt)\\d");
    private static final int MOST_CHARS = 32;

    private Links() {}

    /** Returns the path of the page that a student gets. */
    public static String student(Person student) {
        return STUDENTS + "/" + stem(student) + ".html";
    }

    /** Returns the path of a student's page with everything shown. */
    public static String appeal(Person student) {
        return APPEALS + "/" + stem(student) + ".html";
    }

    /** Returns the path of a pair's page. */
    public static String pair(SimilarPair pair) {
        return PAIRS + "/" + stem(pair.first()) + (pair.second() == null ? ".references" : "+" + stem(pair.second()))
                + ".html";
    }

    /** An id that can't be a file's name as it is gets its hash too, so that no two meet. */
    private static String stem(Person student) {
        String safe = UNSAFE.matcher(Texts.clip(student.id(), MOST_CHARS)).replaceAll("-");
        if (!Charset.forName(System.getProperty("sun.jnu.encoding", "UTF-8"))
                .newEncoder()
                .canEncode(safe)) {
            safe = safe.replaceAll("\\P{ASCII}", "");
        }
        return safe.equals(student.id()) && !DEVICE.matcher(safe).matches()
                ? safe
                : safe + "-" + Digests.ofLines(student.id()).substring(0, 8);
    }
}
