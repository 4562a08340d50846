package org.tilejudge.authoring;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.tilejudge.judge.Verdict;
import org.tilejudge.message.Message;
import org.tilejudge.support.InputErrors;
import org.tilejudge.support.UserFiles;

/** A submission that comes with a problem, in a folder that says what it must earn. */
record SampleSubmission(Kind kind, Path path) {
    /** The package format's folders. */
    enum Kind {
        ACCEPTED(Verdict.AC),
        PARTIALLY_ACCEPTED(Verdict.PC),
        WRONG_ANSWER(Verdict.WA),
        TIME_LIMIT_EXCEEDED(Verdict.TLE),
        RUN_TIME_ERROR(Verdict.RE);

        private final Verdict verdict;

        Kind(Verdict verdict) {
            this.verdict = verdict;
        }

        Verdict verdict() {
            return verdict;
        }

        String folder() {
            return name().toLowerCase(Locale.ROOT);
        }
    }

    /** Returns a problem's samples in Java, and tells {@code notes} of what else lies there. */
    static List<SampleSubmission> in(Path problem, Consumer<Message> notes) {
        List<SampleSubmission> samples = new ArrayList<>();
        for (Path folder : entries(problem.resolve("submissions"))) {
            Optional<Kind> kind = Arrays.stream(Kind.values())
                    .filter(each -> each.folder().equals(UserFiles.name(folder)))
                    .findFirst();
            if (kind.isEmpty()) {
                notes.accept(Message.of("authoring.sample.no-verdict", UserFiles.name(folder)));
                continue;
            }
            for (Path path : entries(folder)) {
                SampleSubmission sample = new SampleSubmission(kind.get(), path);
                if (isJava(path)
                        || entries(path).stream().anyMatch(inner -> isJava(inner) || Files.isDirectory(inner))) {
                    samples.add(sample);
                } else {
                    notes.accept(Message.of("authoring.sample.not-java", sample.name()));
                }
            }
        }
        return samples;
    }

    String name() {
        return "submissions/" + kind.folder() + "/" + UserFiles.name(path);
    }

    private static boolean isJava(Path path) {
        return UserFiles.name(path).endsWith(".java");
    }

    private static List<Path> entries(Path folder) {
        if (!Files.isDirectory(folder)) {
            return List.of();
        }
        try (Stream<Path> entries = Files.list(folder)) {
            return entries.filter(entry -> !UserFiles.name(entry).startsWith("."))
                    .sorted()
                    .toList();
        } catch (IOException e) {
            throw InputErrors.unusable(folder, e);
        }
    }
}
