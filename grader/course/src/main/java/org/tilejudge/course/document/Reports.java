package org.tilejudge.course.document;

import java.util.Comparator;
import java.util.List;
import java.util.function.Function;
import java.util.regex.Pattern;

/** Finds a student's report among their files, by the names. */
public final class Reports {

    private static final int MOST_REPORTS = 5;
    private static final Pattern REPORT =
            Pattern.compile("(?i)report|write-?up|analysis|bericht|informe|rapport|relat[oó]rio|报告|说明|文档");
    private static final Pattern README = Pattern.compile("(?i)readme.*");
    /** The task itself, or what a tool has written. */
    private static final Pattern NO_REPORT =
            Pattern.compile("(?i)(^|/)(handout\\.[^/]*$|(target|build|dist|javadoc|apidocs)/)|\\.log$");

    private Reports() {}

    /** Returns the likely ones, the likeliest first. Where there is no document, they are the pictures. */
    public static <T> List<T> among(List<T> files, Function<T, String> path) {
        List<T> documents = files.stream()
                .filter(file -> isADocument(path.apply(file)))
                .sorted(Comparator.comparing(path, likeliestFirst()))
                .limit(MOST_REPORTS)
                .toList();
        return documents.isEmpty()
                ? files.stream()
                        .filter(file -> isAPicture(path.apply(file)))
                        .limit(MOST_REPORTS)
                        .toList()
                : documents;
    }

    private static Comparator<String> likeliestFirst() {
        return Comparator.comparing((String path) -> !isCalledAReport(path))
                .thenComparing(Reports::isAReadme)
                .thenComparing(FileKind::of)
                .thenComparing(path -> path.chars().filter(sign -> sign == '/').count());
    }

    /** Tells whether a file is a document that a student may have written. */
    public static boolean isADocument(String path) {
        return !NO_REPORT.matcher(path).find()
                && switch (FileKind.of(path)) {
                    case PDF, DOCX, OTHER_DOCUMENT, MARKDOWN -> true;
                    case HTML, TEXT, PICTURE -> isCalledAReport(path) || isAReadme(path);
                    default -> false;
                };
    }

    private static boolean isAPicture(String path) {
        return FileKind.of(path) == FileKind.PICTURE
                && !path.contains("src/")
                && !NO_REPORT.matcher(path).find();
    }

    private static boolean isCalledAReport(String path) {
        return REPORT.matcher(FileKind.nameOf(path)).find();
    }

    private static boolean isAReadme(String path) {
        return README.matcher(FileKind.nameOf(path)).matches();
    }
}
