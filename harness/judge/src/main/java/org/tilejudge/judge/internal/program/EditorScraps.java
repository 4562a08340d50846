package org.tilejudge.judge.internal.program;

import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import java.util.regex.Pattern;
import org.tilejudge.judge.Submission;

/** The files that an editor writes beside the one that is edited. */
final class EditorScraps {
    /** Code Runner keeps in it whatever was selected when it last ran. */
    private static final String SELECTION = "tempCodeRunnerFile.java";

    private static final Pattern BACKUP = Pattern.compile("(?is).*\\.java(~|#|\\.(bak|orig|save|~\\d+~))");

    private EditorScraps() {}

    /** Returns the scraps among sources. One that has a class that no other file has may be the work itself. */
    static Set<String> among(SourceSet sources) {
        Set<String> scraps = new TreeSet<>(sources.texts().keySet());
        scraps.removeIf(path -> !path.endsWith(SELECTION));
        if (scraps.isEmpty()) {
            return scraps;
        }
        Set<String> others = sources.only(path -> !scraps.contains(path)).types();
        scraps.removeIf(path -> others.isEmpty()
                || !(sources.outline(path).isCompact()
                        || others.containsAll(sources.outline(path).types())));
        return scraps;
    }

    /** Returns the old versions of sources, which their names keep from being compiled. */
    static List<String> backups(Submission submission) {
        return submission.files().keySet().stream()
                .filter(BACKUP.asMatchPredicate())
                .toList();
    }
}
