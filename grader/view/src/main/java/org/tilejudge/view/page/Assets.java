package org.tilejudge.view.page;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.Base64;
import org.tilejudge.support.Digests;

/** A page's style and script, to be written into it. */
public record Assets(String style, String script) {

    /**
     * Joins the style of all pages with the named parts: a {@code .css}, a {@code .js} or both, beside a class.
     */
    public static Assets of(Class<?> beside, String... parts) {
        return new Assets(read(Assets.class, "page.css"), "").and(beside, parts);
    }

    /** Returns these with further such parts behind them. */
    public Assets and(Class<?> beside, String... parts) {
        StringBuilder styles = new StringBuilder(style);
        StringBuilder scripts = new StringBuilder(script);
        for (String part : parts) {
            boolean hasScript = beside.getResource(part + ".js") != null;
            if (!hasScript || beside.getResource(part + ".css") != null) {
                styles.append(read(beside, part + ".css"));
            }
            if (hasScript) {
                scripts.append(read(beside, part + ".js"));
            }
        }
        return new Assets(styles.toString(), scripts.toString());
    }

    /** Returns a content security policy that allows these two, pictures that the script makes, and nothing else. */
    String policy() {
        return "default-src 'none'; base-uri 'none'; form-action 'none'; img-src blob:; style-src " + hash(style)
                + "; script-src " + hash(script);
    }

    /** Returns the text of a resource that must be there. */
    public static String read(Class<?> beside, String name) {
        try (InputStream in = requireNonNull(beside.getResourceAsStream(name), name)) {
            // A browser hashes the text after it has made all line ends alike.
            return new String(in.readAllBytes(), UTF_8).replace("\r\n", "\n");
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private static String hash(String text) {
        return "'sha256-" + Base64.getEncoder().encodeToString(Digests.sha256(text.getBytes(UTF_8))) + "'";
    }
}
