package org.tilejudge.view.page;

import static java.nio.charset.StandardCharsets.UTF_8;

import gg.jte.Content;
import gg.jte.ContentType;
import gg.jte.TemplateEngine;
import gg.jte.output.StringOutput;
import java.util.Map;
import org.tilejudge.message.Language;

/** One module's precompiled templates, which escape all that they are given. */
public final class Templates {

    private final TemplateEngine engine;

    /** Finds the templates that the build has put in this class's package. */
    public Templates(Class<?> beside) {
        engine = TemplateEngine.createPrecompiled(
                null, ContentType.Html, beside.getClassLoader(), beside.getPackageName());
    }

    /** Returns a whole page, whose template takes {@code page} and {@code lang}. */
    public String render(String template, Object page, Language language) {
        return render(template, Map.of("page", page, "lang", language));
    }

    /** Returns a whole page. */
    public String render(String template, Map<String, Object> parameters) {
        StringOutput out = new StringOutput();
        piece(template, parameters).writeTo(out);
        // A submission's text may hold half a surrogate pair, which no UTF-8 file can.
        return new String(out.toString().getBytes(UTF_8), UTF_8);
    }

    /** Returns a piece for another module's template to show. */
    public Content piece(String template, Map<String, Object> parameters) {
        return out -> engine.render(template + ".jte", parameters, out);
    }
}
