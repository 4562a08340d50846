package org.tilejudge.judge.internal.program;

import java.util.Arrays;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import org.apache.commons.io.FilenameUtils;
import org.jspecify.annotations.Nullable;
import org.tilejudge.judge.Submission;
import org.tilejudge.message.Message;

/** A source that a job names in place of a class. Its program is run, with the nearest copy of each class. */
final class ChosenFile {
    private final SourceSet sources;
    private final String path;

    /**
     * A job, with any file in it read as a class.
     *
     * @param submission less the copies that weren't chosen
     */
    record Choice(Submission submission, EntryPoint.Wanted wanted, List<Message> remarks) {}

    private ChosenFile(SourceSet sources, String path) {
        this.sources = sources;
        this.path = path;
    }

    static boolean isNamedBy(@Nullable String typed) {
        return typed != null && typed.endsWith(".java");
    }

    static Choice of(Submission submission, EntryPoint.Wanted wanted, MetaInfFiles metaInf) {
        String typed = wanted.chosen();
        if (typed == null || !isNamedBy(typed)) {
            return new Choice(submission, wanted, List.of());
        }
        SourceSet sources = new SourceSet(submission.sources());
        ChosenFile file = new ChosenFile(sources, path(typed, submission));
        Map<String, Set<String>> outdone = file.outdone();
        Map<String, String> kept = new TreeMap<>(sources.texts());
        outdone.forEach((copy, types) -> kept.compute(
                copy,
                (same, text) -> types.containsAll(sources.declarations(copy).keySet())
                        ? null
                        : sources.outline(copy).without(types)));
        return new Choice(
                new Submission(submission.name(), submission.origin(), kept, submission.files(), null),
                new EntryPoint.Wanted(wanted.kinds(), file.classToRun(metaInf, wanted), wanted.driver()),
                Remarks.listing("program.left-out.copies", outdone.keySet()));
    }

    /** The path may be typed from outside the submission, or with only its last folders. */
    private static String path(String typed, Submission submission) {
        String given = "/" + FilenameUtils.separatorsToUnix(typed);
        List<String> paths = List.copyOf(submission.sources().keySet());
        List<String> ending =
                paths.stream().filter(path -> ("/" + path).endsWith(given)).toList();
        if (!ending.isEmpty()) {
            return ClassNames.only(ClassNames.narrowed(ending, path -> given.equals("/" + path)));
        }
        return paths.stream()
                .filter(path -> given.endsWith("/" + path))
                .max(Comparator.comparingInt(String::length))
                .orElseThrow(() -> ClassNames.missing(typed, paths));
    }

    private @Nullable String classToRun(MetaInfFiles metaInf, EntryPoint.Wanted wanted) {
        List<Candidate> own = StartingPoint.in(sources, metaInf, wanted).stream()
                .filter(start -> start.path().equals(path))
                .map(StartingPoint::candidate)
                .toList();
        return own.isEmpty() ? null : Candidate.likeliest(own).entry().name();
    }

    /** Returns, by file, the types of which another file has a nearer copy. */
    private Map<String, Set<String>> outdone() {
        Map<String, Set<String>> outdone = new TreeMap<>();
        new Copies(sources).filesByType().forEach((type, files) -> {
            Comparator<String> nearestFirst = Comparator.<String, Boolean>comparing(copy -> !copy.equals(path))
                    .thenComparingInt(copy -> -sharedFolders(copy))
                    .thenComparingInt(copy -> root(copy).length)
                    .thenComparing(copy -> !sources.namesake(copy).equals(type));
            String nearest = files.stream().min(nearestFirst).orElseThrow();
            files.stream()
                    .filter(copy -> nearestFirst.compare(copy, nearest) > 0)
                    .forEach(copy -> outdone.computeIfAbsent(copy, first -> new HashSet<>())
                            .add(type));
        });
        return outdone;
    }

    private int sharedFolders(String copy) {
        int differing = Arrays.mismatch(root(copy), root(path));
        return differing < 0 ? root(path).length : differing;
    }

    /** Returns the folders that lead to a source, less those of its package. */
    private String[] root(String source) {
        String folder = "/" + source.substring(0, source.lastIndexOf('/') + 1);
        String byPackage = "/" + sources.outline(source).packagePrefix().replace('.', '/');
        return (folder.endsWith(byPackage) ? folder.substring(0, folder.length() - byPackage.length()) : folder)
                .split("/");
    }
}
