package org.tilejudge.contest.web;

import java.util.HashMap;
import java.util.Map;
import org.tilejudge.view.page.Templates;

/** Renders the contest's pages. */
final class ContestPages {
    private static final Templates TEMPLATES = new Templates(ContestPages.class);

    private ContestPages() {}

    static String render(String template, Page page, Map<String, Object> values) {
        Map<String, Object> all = new HashMap<>(values);
        all.put("page", page);
        return TEMPLATES.render(template, all);
    }
}
