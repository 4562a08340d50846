package org.tilejudge.judge.submission;

import java.util.Locale;
import java.util.Set;
import java.util.regex.Pattern;
import org.tilejudge.support.HiddenFiles;
import org.tilejudge.support.Release;

/** What a file is to a submission, going by its path. */
enum FileRole {
    SOURCE,
    CLASS,
    ARCHIVE,
    RESOURCE,
    /** Never read, but named where there is no code beside it. */
    RAR,
    /** Never judged, so it may be of any size. */
    CLUTTER;

    private static final Set<String> DOCUMENTS = Set.of(
            "pdf", "doc", "docx", "ppt", "pptx", "xls", "xlsx", "odt", "wps", "png", "jpg", "jpeg", "gif", "bmp", "mp4",
            "mov", "avi", "exe", "dll");
    /** A browser or a course system may number a second copy before the last extension. */
    private static final Pattern PACKED_TAR = Pattern.compile("(?is).*\\.tar[-() \\d]*\\.(gz|bz2|xz)");

    static FileRole of(String path) {
        return isClutter(path) || Release.isProgramFile(path) ? CLUTTER : byExtension(path);
    }

    /** Returns the role that a file would have in another folder. */
    static FileRole byExtension(String path) {
        String extension = path.substring(path.lastIndexOf('.') + 1).toLowerCase(Locale.ROOT);
        return switch (extension) {
            case "java" -> SOURCE;
            case "class" -> CLASS;
            case "zip", "jar", "7z", "tar", "tgz", "tbz2", "txz" -> ARCHIVE;
            case "gz", "bz2", "xz" -> PACKED_TAR.matcher(path).matches() ? ARCHIVE : RESOURCE;
            case "rar" -> RAR;
            default -> DOCUMENTS.contains(extension) ? CLUTTER : RESOURCE;
        };
    }

    boolean isCode() {
        return this == SOURCE || this == CLASS || this == ARCHIVE;
    }

    /** Tells whether a file, or all that is in a folder, came along by accident or is for the author's own tests. */
    static boolean isClutter(String path) {
        String enclosed = "/" + path + "/";
        return HiddenFiles.isHidden(path)
                || enclosed.contains("/src/test/java/")
                || enclosed.contains("/src/test/resources/")
                || enclosed.contains("/META-INF/versions/")
                || enclosed.contains("/module-info.");
    }
}
