package org.tilejudge.authoring;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.Consumer;
import java.util.regex.Pattern;
import org.tilejudge.judge.Problem;
import org.tilejudge.judge.Question;
import org.tilejudge.judge.submission.Submissions;
import org.tilejudge.message.Message;
import org.tilejudge.support.UserFiles;

/** A package's {@code submissions}: the problem's samples that other judges can run, among them an accepted one. */
final class PackageSubmissions {
    private static final String ACCEPTED = "submissions/accepted/";
    private static final String OURS = ACCEPTED + "Shortest.java";

    private PackageSubmissions() {}

    /** Returns the text of each file by its path, and tells {@code notes} of what is left out or added. */
    static Map<String, String> of(Problem problem, Path folder, Consumer<Message> notes) {
        Map<String, String> files = new TreeMap<>();
        for (SampleSubmission sample : SampleSubmission.in(folder, notes)) {
            Map<String, String> own = new TreeMap<>();
            Submissions.read(sample.path())
                    .sources()
                    .forEach((path, text) -> own.put(
                            Files.isDirectory(sample.path()) ? sample.name() + "/" + path : sample.name(), text));
            obstacle(problem, sample, own).ifPresentOrElse(notes, () -> files.putAll(own));
        }
        if (files.keySet().stream().anyMatch(path -> path.startsWith(ACCEPTED))) {
            return files;
        }
        if (problem.question() instanceof Question.Puzzles asked) {
            files.put(OURS, PackagePrograms.solution(asked));
            notes.accept(Message.of("authoring.export.our-solution", OURS));
        } else {
            notes.accept(Message.of("authoring.export.no-solution"));
        }
        return files;
    }

    private static Optional<Message> obstacle(Problem problem, SampleSubmission sample, Map<String, String> files) {
        if (!problem.driver().isEmpty()
                || problem.run() != null
                || files.values().stream().anyMatch(text -> text.contains("org.tilejudge.api"))) {
            return Optional.of(Message.of("authoring.sample.needs-tilejudge", sample.name()));
        }
        if (sample.kind() == SampleSubmission.Kind.PARTIALLY_ACCEPTED && !PackageExport.isScoring(problem)) {
            return Optional.of(Message.of("authoring.sample.no-scores", sample.name()));
        }
        if (!files.keySet().stream().allMatch(PackageExport::isAllowedPath)) {
            return Optional.of(Message.of("authoring.sample.file-name", sample.name()));
        }
        String source = files.get(sample.name());
        String stem = UserFiles.name(sample.path()).replaceFirst("\\.java$", "");
        Pattern declared = Pattern.compile("\\bclass\\s+" + Pattern.quote(stem) + "\\b");
        return source == null || declared.matcher(source).find()
                ? Optional.empty()
                : Optional.of(Message.of("authoring.sample.class-name", sample.name()));
    }
}
