package org.tilejudge.judge.submission;

import java.util.Locale;
import java.util.Set;

/** What a file is to a submission, going by its path. */
enum FileRole {
    SOURCE,
    CLASS,
    ARCHIVE,
    RESOURCE,
    /** Never read, so it may be of any size. */
    CLUTTER;

    private static final Set<String> DOCUMENTS = Set.of(
            "pdf", "doc", "docx", "ppt", "pptx", "xls", "xlsx", "odt", "wps", "png", "jpg", "jpeg", "gif", "bmp", "mp4",
            "mov", "avi", "exe", "dll", "rar", "7z");

    static FileRole of(String path) {
        if (isClutter(path)) {
            return CLUTTER;
        }
        String extension = path.substring(path.lastIndexOf('.') + 1).toLowerCase(Locale.ROOT);
        return switch (extension) {
            case "java" -> SOURCE;
            case "class" -> CLASS;
            case "zip", "jar" -> ARCHIVE;
            default -> DOCUMENTS.contains(extension) ? CLUTTER : RESOURCE;
        };
    }

    boolean isCode() {
        return this == SOURCE || this == CLASS || this == ARCHIVE;
    }

    /** Tells whether a file, or all that is in a folder, came along by accident or is for the author's own tests. */
    static boolean isClutter(String path) {
        String enclosed = "/" + path + "/";
        return enclosed.contains("/.")
                || enclosed.contains("/__MACOSX/")
                || enclosed.contains("/src/test/java/")
                || enclosed.contains("/src/test/resources/")
                || enclosed.contains("/META-INF/versions/")
                || enclosed.contains("/module-info.");
    }
}
