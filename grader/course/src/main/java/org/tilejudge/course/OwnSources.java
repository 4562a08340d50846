package org.tilejudge.course;

import java.util.Map;
import java.util.TreeMap;
import java.util.regex.Pattern;
import org.tilejudge.judge.Submission;

/** What a student wrote, without the copies of our API and rules that their project carries. */
public final class OwnSources {
    private static final Pattern OURS = Pattern.compile("^package org\\.tilejudge\\.(api|rules);", Pattern.MULTILINE);

    private OwnSources() {}

    /** Returns the text of each, by its path. */
    public static Map<String, String> of(Submission submission) {
        Map<String, String> own = new TreeMap<>(submission.sources());
        own.values().removeIf(OURS.asPredicate());
        return own;
    }
}
