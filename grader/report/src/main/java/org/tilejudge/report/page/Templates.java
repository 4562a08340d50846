package org.tilejudge.report.page;

import static java.nio.charset.StandardCharsets.UTF_8;

import gg.jte.ContentType;
import gg.jte.TemplateEngine;
import gg.jte.output.StringOutput;
import java.util.Map;
import org.tilejudge.message.Language;

/** Runs the precompiled templates, which escape all that they are given. */
final class Templates {

    private static final TemplateEngine ENGINE = TemplateEngine.createPrecompiled(
            null, ContentType.Html, Templates.class.getClassLoader(), Templates.class.getPackageName());

    private Templates() {}

    static String render(String template, Object page, Language language) {
        StringOutput out = new StringOutput();
        ENGINE.render(template + ".jte", Map.of("page", page, "lang", language), out);
        // A submission's text may hold half a surrogate pair, which no UTF-8 file can.
        return new String(out.toString().getBytes(UTF_8), UTF_8);
    }
}
