package org.tilejudge.contest.model;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.util.Map;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import org.tilejudge.judge.Submission;

/** A submission as plain files. */
public final class SubmissionFiles {
    private SubmissionFiles() {}

    /** Returns its files by their paths, with the sources in UTF-8. */
    public static SortedMap<String, byte[]> of(Submission submission) {
        SortedMap<String, byte[]> all = new TreeMap<>();
        submission.sources().forEach((path, text) -> all.put(path, text.getBytes(UTF_8)));
        submission.files().forEach((path, content) -> {
            byte[] bytes = new byte[content.remaining()];
            content.get(bytes);
            all.put(path, bytes);
        });
        return all;
    }

    /** Adds files to a zip, each with this in front of its path. */
    public static void add(Map<String, byte[]> files, String prefix, ZipOutputStream zip) throws IOException {
        for (Map.Entry<String, byte[]> file : files.entrySet()) {
            zip.putNextEntry(new ZipEntry(prefix + file.getKey()));
            zip.write(file.getValue());
        }
    }
}
