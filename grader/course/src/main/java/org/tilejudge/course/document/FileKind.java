package org.tilejudge.course.document;

import static java.util.Objects.requireNonNull;

import java.util.Locale;
import java.util.Map;

/** How a file is shown, going by its name. The likeliest kinds of a report come first. */
public enum FileKind {
    PDF,
    DOCX,
    /** An office's format that can only be downloaded. */
    OTHER_DOCUMENT,
    MARKDOWN,
    HTML,
    TEXT,
    PICTURE,
    SOURCE,
    OTHER;

    private static final Map<String, String> PICTURES = Map.of(
            "png",
            "image/png",
            "jpg",
            "image/jpeg",
            "jpeg",
            "image/jpeg",
            "gif",
            "image/gif",
            "bmp",
            "image/bmp",
            "webp",
            "image/webp",
            "svg",
            "image/svg+xml");

    /** Returns the kind of the file at a path. */
    public static FileKind of(String path) {
        String extension = extension(path);
        return switch (extension) {
            case "pdf" -> PDF;
            case "docx" -> DOCX;
            case "doc", "odt", "wps", "rtf", "pages", "ppt", "pptx" -> OTHER_DOCUMENT;
            case "md", "markdown" -> MARKDOWN;
            case "html", "htm" -> HTML;
            case "java" -> SOURCE;
            case "",
                    "txt",
                    "text",
                    "csv",
                    "tsv",
                    "log",
                    "in",
                    "out",
                    "ans",
                    "tex",
                    "rst",
                    "xml",
                    "fxml",
                    "iml",
                    "json",
                    "yaml",
                    "yml",
                    "properties",
                    "gradle",
                    "mf",
                    "sh",
                    "bat",
                    "py",
                    "c",
                    "cpp",
                    "h",
                    "kt",
                    "solver",
                    "heuristic" -> TEXT;
            default -> PICTURES.containsKey(extension) ? PICTURE : OTHER;
        };
    }

    /** Returns the media type of a picture. */
    public static String pictureType(String path) {
        return requireNonNull(PICTURES.get(extension(path)));
    }

    /** Returns the last name of a path. */
    public static String nameOf(String path) {
        return path.substring(path.lastIndexOf('/') + 1);
    }

    private static String extension(String path) {
        String name = nameOf(path);
        return name.contains(".") ? name.substring(name.lastIndexOf('.') + 1).toLowerCase(Locale.ROOT) : "";
    }
}
