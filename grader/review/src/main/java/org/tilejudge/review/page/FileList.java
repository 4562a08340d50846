package org.tilejudge.review.page;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import org.tilejudge.course.grading.SubmissionReader;
import org.tilejudge.course.intake.Attempt;
import org.tilejudge.review.document.FileKind;

/** The files of some attempts, as they came, with the likely reports picked out. */
public final class FileList {
    private static final int MOST_FILES = 3000;
    private static final int MOST_REPORTS = 8;
    private static final Pattern REPORT =
            Pattern.compile("(?i)report|write-?up|analysis|bericht|informe|rapport|relat[oó]rio|报告|说明|文档");
    private static final Pattern README = Pattern.compile("(?i)readme.*");
    /** The task itself, or what a tool has written. */
    private static final Pattern NO_REPORT =
            Pattern.compile("(?i)(^|/)(handout\\.[^/]*$|(target|build|javadoc|apidocs)/)");

    private final List<Root> roots = new ArrayList<>();
    private final List<Entry> reports;

    /** One attempt's files, by their folders. */
    record Root(Attempt attempt, boolean counts, Map<String, List<Entry>> folders, int leftOut) {}

    record Entry(Attempt attempt, String path, FileKind kind) {
        String name() {
            return FileKind.nameOf(path);
        }

        boolean isCode() {
            return kind == FileKind.SOURCE;
        }
    }

    /** Lists attempts, the one that counts first. The reports are those of that one and of any without code. */
    public FileList(SubmissionReader reader, List<Attempt> attempts, @Nullable Attempt counting) {
        List<Entry> candidates = new ArrayList<>();
        List<Attempt> latestFirst = new ArrayList<>(attempts);
        Collections.reverse(latestFirst);
        latestFirst.sort(Comparator.comparing(attempt -> !attempt.equals(counting)));
        for (Attempt attempt : latestFirst) {
            List<String> paths = reader.paths(attempt);
            List<Entry> files = paths.stream()
                    .limit(MOST_FILES)
                    .map(path -> new Entry(attempt, path, FileKind.of(path)))
                    .toList();
            boolean counts = attempt.equals(counting) || files.stream().noneMatch(Entry::isCode);
            roots.add(new Root(
                    attempt,
                    counts,
                    files.stream()
                            .collect(Collectors.groupingBy(
                                    file -> file.path.substring(
                                            0, file.path.length() - file.name().length()),
                                    TreeMap::new,
                                    Collectors.toList())),
                    paths.size() - files.size()));
            if (counts) {
                candidates.addAll(files);
            }
        }
        this.reports = reportsAmong(candidates);
    }

    List<Root> roots() {
        return roots;
    }

    List<Entry> reports() {
        return reports;
    }

    /** Folders of class files and the like start closed. */
    static boolean isWorthOpening(List<Entry> folder) {
        return folder.stream().anyMatch(file -> file.kind != FileKind.OTHER && !file.path.contains("META-INF/"));
    }

    private static List<Entry> reportsAmong(List<Entry> files) {
        List<Entry> likely = files.stream()
                .filter(file -> !NO_REPORT.matcher(file.path).find())
                .toList();
        List<Entry> documents = likely.stream()
                .filter(FileList::isADocument)
                .sorted(Comparator.comparing(
                                (Entry file) -> !REPORT.matcher(file.name()).find())
                        .thenComparing(file -> README.matcher(file.name()).matches())
                        .thenComparing(Entry::kind))
                .limit(MOST_REPORTS)
                .toList();
        return documents.isEmpty()
                ? likely.stream()
                        .filter(file -> file.kind == FileKind.PICTURE && !file.path.contains("src/"))
                        .limit(MOST_REPORTS)
                        .toList()
                : documents;
    }

    private static boolean isADocument(Entry file) {
        return switch (file.kind) {
            case PDF, DOCX, OTHER_DOCUMENT, MARKDOWN -> true;
            case HTML, TEXT, PICTURE ->
                REPORT.matcher(file.name()).find()
                        || README.matcher(file.name()).matches();
            default -> false;
        };
    }
}
