package org.tilejudge.support;

import java.util.regex.Pattern;

/** The files that tools and systems leave among a person's own. Paths have slashes on every system. */
public final class HiddenFiles {

    /** The first is Word's lock on a document. */
    private static final Pattern OF_WINDOWS = Pattern.compile("(^|/)(~\\$|Thumbs\\.db$|desktop\\.ini$)");

    private HiddenFiles() {}

    /** Tells whether a file, or all that is in a folder, is a tool's own, which not even a person wants to see. */
    public static boolean isHidden(String path) {
        String enclosed = "/" + path + "/";
        return enclosed.contains("/.") || enclosed.contains("/__MACOSX/");
    }

    /** Tells whether Windows hides a file although its name has no dot in front. */
    public static boolean isHiddenByWindows(String path) {
        return OF_WINDOWS.matcher(path).find();
    }
}
