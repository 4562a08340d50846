package org.tilejudge.review.page;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import org.tilejudge.course.grading.SubmissionReader;
import org.tilejudge.course.intake.Attempt;
import org.tilejudge.review.document.FileKind;

/**
 * The files of some attempts, as they came.
 *
 * @param reports the likely ones, the likeliest first
 */
record FileList(List<Root> roots, List<FileEntry> reports) {
    private static final int MOST_FILES = 3000;
    private static final int MOST_REPORTS = 5;
    private static final Pattern REPORT =
            Pattern.compile("(?i)report|write-?up|analysis|bericht|informe|rapport|relat[oó]rio|报告|说明|文档");
    private static final Pattern README = Pattern.compile("(?i)readme.*");
    /** The task itself, or what a tool has written. */
    private static final Pattern NO_REPORT =
            Pattern.compile("(?i)(^|/)(handout\\.[^/]*$|(target|build|dist|javadoc|apidocs)/)|\\.log$");

    /**
     * One attempt's files.
     *
     * @param counts whether it is the one that is judged, or has no code and so goes with that
     */
    record Root(Attempt attempt, boolean counts, FileTree tree, int leftOut) {}

    /** Lists the attempt that counts, and then the others from the last. */
    static FileList of(SubmissionReader reader, List<Attempt> attempts, @Nullable Attempt counting) {
        List<Root> roots = new ArrayList<>();
        List<FileEntry> candidates = new ArrayList<>();
        List<Attempt> inOrder = new ArrayList<>(attempts);
        Collections.reverse(inOrder);
        inOrder.sort(Comparator.comparing(attempt -> !attempt.equals(counting)));
        for (Attempt attempt : inOrder) {
            List<String> paths = reader.paths(attempt);
            List<FileEntry> files = paths.stream()
                    .limit(MOST_FILES)
                    .map(path -> new FileEntry(attempt, path))
                    .toList();
            boolean counts = attempt.equals(counting) || files.stream().noneMatch(FileEntry::isCode);
            roots.add(new Root(attempt, counts, FileTree.of(files), paths.size() - files.size()));
            candidates.addAll(counts ? files : List.of());
        }
        return new FileList(roots, reportsAmong(candidates));
    }

    private static List<FileEntry> reportsAmong(List<FileEntry> files) {
        List<FileEntry> likely = files.stream()
                .filter(file -> !NO_REPORT.matcher(file.path()).find())
                .toList();
        List<FileEntry> documents = likely.stream()
                .filter(FileList::isADocument)
                .sorted(Comparator.comparing(
                                (FileEntry file) -> !REPORT.matcher(file.name()).find())
                        .thenComparing(file -> README.matcher(file.name()).matches())
                        .thenComparing(FileEntry::kind)
                        .thenComparing(file ->
                                file.path().chars().filter(sign -> sign == '/').count()))
                .limit(MOST_REPORTS)
                .toList();
        return documents.isEmpty()
                ? likely.stream()
                        .filter(file ->
                                file.kind() == FileKind.PICTURE && !file.path().contains("src/"))
                        .limit(MOST_REPORTS)
                        .toList()
                : documents;
    }

    private static boolean isADocument(FileEntry file) {
        return switch (file.kind()) {
            case PDF, DOCX, OTHER_DOCUMENT, MARKDOWN -> true;
            case HTML, TEXT, PICTURE ->
                REPORT.matcher(file.name()).find()
                        || README.matcher(file.name()).matches();
            default -> false;
        };
    }
}
