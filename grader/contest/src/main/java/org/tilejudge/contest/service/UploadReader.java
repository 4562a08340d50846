package org.tilejudge.contest.service;

import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;
import javax.lang.model.SourceVersion;
import org.tilejudge.contest.model.Quota;
import org.tilejudge.judge.Submission;
import org.tilejudge.judge.submission.InputLimits;
import org.tilejudge.judge.submission.Submissions;
import org.tilejudge.message.InputException;
import org.tilejudge.message.Message;
import org.tilejudge.support.Texts;

/** Reads what a contestant has sent as a submission. */
record UploadReader(ContestContext context) {

    private static final int MOST_CLASS_NAME_CHARS = 200;

    /** A path that no zip or file system could hold would spoil the export for everybody. */
    private static final Pattern PORTABLE_PATH = Pattern.compile("\\P{Cntrl}{1,255}");

    /** Takes the class to run as it was typed, or empty to have it found. */
    Submission read(ReceivedFile upload, String typedClass) {
        String className = typedClass.strip().replaceFirst("\\.java$", "");
        Quota quota = context.contest().quota();
        if (upload.content().remaining() > quota.upload().bytes()) {
            throw quota.tooLarge();
        }
        if (!className.isEmpty() && (className.length() > MOST_CLASS_NAME_CHARS || !SourceVersion.isName(className))) {
            throw new InputException(Message.of("contest.upload.class-name", Texts.clip(className)));
        }
        InputLimits limits =
                new InputLimits(quota.upload(), InputLimits.DEFAULT.files(), InputLimits.DEFAULT.nesting());
        Submission read = context.folder().read(upload.name(), upload.bytes(), file -> {
            if (!upload.name().matches("(?i)[^.].*\\.(java|zip|jar)")) {
                throw new InputException(Message.of("contest.upload.kind", upload.name()));
            }
            return Submissions.read(file, upload.encoding(), limits);
        });
        checkPaths(read.sources().keySet());
        checkPaths(read.files().keySet());
        // A lone source was read under a name of ours.
        Map<String, String> sources = upload.name().matches("(?i).*\\.java")
                ? Map.of(upload.name(), String.join("", read.sources().values()))
                : read.sources();
        if (sources.values().stream().allMatch(String::isBlank)
                && read.files().keySet().stream().noneMatch(path -> path.endsWith(".class"))) {
            throw new InputException(Message.of("contest.upload.no-code"));
        }
        return new Submission(
                upload.name(), read.origin(), sources, read.files(), className.isEmpty() ? null : className);
    }

    private static void checkPaths(Set<String> paths) {
        for (String path : paths) {
            if (!PORTABLE_PATH.matcher(path).matches()) {
                throw new InputException(Message.of("contest.upload.path", Texts.clip(path)));
            }
        }
    }
}
