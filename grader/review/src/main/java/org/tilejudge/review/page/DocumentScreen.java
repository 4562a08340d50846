package org.tilejudge.review.page;

import java.nio.charset.Charset;
import java.util.function.Supplier;
import org.tilejudge.course.document.FileKind;
import org.tilejudge.course.intake.Attempt;
import org.tilejudge.message.InputException;
import org.tilejudge.message.Message;
import org.tilejudge.review.document.Documents;

/**
 * A file in the frame beside the marks. At most one of its forms is not empty.
 *
 * @param html cleaned of all that could run or fetch
 * @param fault why it can only be downloaded
 */
public record DocumentScreen(Attempt attempt, String path, String html, String text, Message fault) {
    /** Converts a file. One that can't be shown says why. */
    public static DocumentScreen of(Attempt attempt, String path, Supplier<byte[]> content, Charset encoding) {
        try {
            return switch (FileKind.of(path)) {
                case DOCX, MARKDOWN, HTML ->
                    new DocumentScreen(attempt, path, Documents.html(path, content.get(), encoding), "", Message.NONE);
                case TEXT, SOURCE ->
                    new DocumentScreen(attempt, path, "", Documents.text(content.get(), encoding), Message.NONE);
                case PICTURE -> new DocumentScreen(attempt, path, "", "", Message.NONE);
                case PDF -> unshown(attempt, path, Message.of("review.file.damaged"));
                case OTHER_DOCUMENT, OTHER -> unshown(attempt, path, Message.of("review.file.no-viewer"));
            };
        } catch (InputException refused) {
            return unshown(attempt, path, refused.reason());
        }
    }

    private static DocumentScreen unshown(Attempt attempt, String path, Message why) {
        return new DocumentScreen(attempt, path, "", "", why);
    }

    boolean isPicture() {
        return FileKind.of(path) == FileKind.PICTURE;
    }
}
