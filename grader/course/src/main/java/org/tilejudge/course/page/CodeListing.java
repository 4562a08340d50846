package org.tilejudge.course.page;

import static java.util.stream.Collectors.groupingBy;

import gg.jte.Content;
import java.util.List;
import java.util.Map;
import org.tilejudge.course.marking.LineComment;
import org.tilejudge.message.Language;

/**
 * A file, with each comment under its line. A comment whose line has changed or is gone follows as an excerpt.
 *
 * @param comments of which those on other files are passed over
 */
public record CodeListing(String file, String text, List<LineComment> comments) {

    /** Keeps the comments on this file. */
    public CodeListing {
        comments = comments.stream().filter(comment -> isOn(comment, file)).toList();
    }

    /** Returns it as a piece of a page, which needs {@link CoursePages#embedded}. */
    public Content html(Language language) {
        List<String> lines = text.lines().toList();
        return CoursePages.TEMPLATES.piece(
                "code",
                Map.of(
                        "lang", language,
                        "listing", this,
                        "lines", lines,
                        "placed",
                                comments.stream()
                                        .filter(comment -> fits(comment, lines))
                                        .collect(groupingBy(LineComment::line)),
                        "apart",
                                comments.stream()
                                        .filter(comment -> !fits(comment, lines))
                                        .toList()));
    }

    static boolean isOn(LineComment comment, String path) {
        return comment.file().equals(path) || comment.file().endsWith("/" + path);
    }

    boolean isJava() {
        return file.endsWith(".java");
    }

    private static boolean fits(LineComment comment, List<String> lines) {
        return comment.line() >= 1
                && comment.line() <= lines.size()
                && lines.get(comment.line() - 1).strip().equals(comment.code().strip());
    }
}
