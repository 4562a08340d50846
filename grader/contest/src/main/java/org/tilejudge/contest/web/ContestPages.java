package org.tilejudge.contest.web;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.commonmark.Extension;
import org.commonmark.ext.gfm.tables.TablesExtension;
import org.commonmark.parser.Parser;
import org.commonmark.renderer.html.HtmlRenderer;
import org.tilejudge.view.page.Templates;

/** Renders the contest's pages, and turns statements into HTML. */
final class ContestPages {
    private static final Templates TEMPLATES = new Templates(ContestPages.class);

    private static final List<Extension> EXTENSIONS = List.of(TablesExtension.create());
    private static final Parser MARKDOWN =
            Parser.builder().extensions(EXTENSIONS).build();
    private static final HtmlRenderer HTML = HtmlRenderer.builder()
            .extensions(EXTENSIONS)
            .escapeHtml(true)
            .sanitizeUrls(true)
            .build();

    private ContestPages() {}

    static String render(String template, Page page, Map<String, Object> values) {
        Map<String, Object> all = new HashMap<>(values);
        all.put("page", page);
        return TEMPLATES.render(template, all);
    }

    /** HTML in the Markdown comes out as text. */
    static String markdown(String text) {
        return HTML.render(MARKDOWN.parse(text));
    }
}
