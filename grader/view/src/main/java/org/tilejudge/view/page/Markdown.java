package org.tilejudge.view.page;

import java.util.List;
import org.commonmark.Extension;
import org.commonmark.ext.gfm.tables.TablesExtension;
import org.commonmark.node.Node;
import org.commonmark.parser.Parser;
import org.commonmark.renderer.html.HtmlRenderer;

/** Turns Markdown, with tables, into HTML that is safe to put in a page. */
public final class Markdown {
    private static final List<Extension> EXTENSIONS = List.of(TablesExtension.create());
    private static final Parser PARSER = Parser.builder().extensions(EXTENSIONS).build();
    private static final HtmlRenderer HTML = HtmlRenderer.builder()
            .extensions(EXTENSIONS)
            .escapeHtml(true)
            .sanitizeUrls(true)
            .build();

    private Markdown() {}

    /** HTML in the Markdown comes out as text. */
    public static String html(String text) {
        return html(parse(text));
    }

    /** Does the same for a document that has been parsed. */
    public static String html(Node document) {
        return HTML.render(document);
    }

    /** Returns a document's tree. */
    public static Node parse(String text) {
        return PARSER.parse(text);
    }
}
