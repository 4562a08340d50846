package org.tilejudge.review.page;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.tilejudge.course.document.Reports;
import org.tilejudge.course.grading.SubmissionReader;
import org.tilejudge.course.intake.Attempt;

/**
 * The files of some attempts, as they came.
 *
 * @param reports the likely ones, the likeliest first
 */
record FileList(List<Root> roots, List<FileEntry> reports) {
    private static final int MOST_FILES = 3000;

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
        return new FileList(roots, Reports.among(candidates, FileEntry::path));
    }
}
