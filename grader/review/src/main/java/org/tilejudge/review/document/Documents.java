package org.tilejudge.review.document;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.charset.Charset;
import java.util.regex.Pattern;
import org.jsoup.Jsoup;
import org.jsoup.nodes.Document;
import org.jsoup.safety.Cleaner;
import org.jsoup.safety.Safelist;
import org.tilejudge.course.document.FileKind;
import org.tilejudge.judge.Size;
import org.tilejudge.message.InputException;
import org.tilejudge.message.Message;
import org.tilejudge.support.Texts;
import org.tilejudge.view.page.Markdown;

/** Turns reports into HTML that has text, tables and their own pictures, and no script, style, link or form. */
public final class Documents {
    /** More would take a browser seconds to lay out. */
    public static final Size MOST_TEXT = Size.mib(2);

    private static final Size MOST_HTML = Size.mib(32);
    private static final Safelist ALLOWED = Safelist.relaxed()
            .addTags("hr", "figure", "figcaption", "del", "s")
            .removeTags("a")
            .removeProtocols("img", "src", "http", "https");
    private static final Pattern OWN_PICTURE = Pattern.compile("(?s)data:image/.*|[^:/\\\\\\s][^:]*");

    private Documents() {}

    /**
     * Returns the body of a Word, Markdown or HTML file.
     *
     * @throws InputException if it is damaged or too large
     */
    public static String html(String path, byte[] content, Charset encoding) {
        Document unsafe;
        try {
            unsafe = switch (FileKind.of(path)) {
                case DOCX -> Jsoup.parse(Docx.html(content));
                case MARKDOWN -> Jsoup.parse(Markdown.html(text(content, encoding)));
                default -> Jsoup.parse(new ByteArrayInputStream(within(MOST_HTML, content)), null, "");
            };
        } catch (InputException refused) {
            throw refused;
        } catch (IOException | RuntimeException | StackOverflowError damaged) {
            throw new InputException(Message.of("review.file.damaged"), damaged);
        }
        Document clean = new Cleaner(ALLOWED).clean(unsafe);
        clean.select("img").stream()
                .filter(picture -> !OWN_PICTURE.matcher(picture.attr("src")).matches())
                .forEach(picture -> picture.removeAttr("src"));
        clean.outputSettings().prettyPrint(false);
        return clean.body().html();
    }

    /** Returns a file as text, and refuses one that is too large. */
    public static String text(byte[] content, Charset encoding) {
        return Texts.decode(within(MOST_TEXT, content), encoding);
    }

    private static byte[] within(Size most, byte[] content) {
        if (content.length > most.bytes()) {
            throw new InputException(Message.of("review.file.too-large", most));
        }
        return content;
    }
}
