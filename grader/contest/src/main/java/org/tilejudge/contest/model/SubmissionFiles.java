package org.tilejudge.contest.model;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.SortedMap;
import java.util.TreeMap;
import org.tilejudge.judge.Submission;
import org.tilejudge.support.Bytes;

/** A submission as plain files. */
public final class SubmissionFiles {
    private SubmissionFiles() {}

    /** Returns its files by their paths, with the sources in UTF-8. */
    public static SortedMap<String, byte[]> of(Submission submission) {
        SortedMap<String, byte[]> all = new TreeMap<>();
        submission.sources().forEach((path, text) -> all.put(path, text.getBytes(UTF_8)));
        submission.files().forEach((path, content) -> all.put(path, Bytes.of(content)));
        return all;
    }
}
