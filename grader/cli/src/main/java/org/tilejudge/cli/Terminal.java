package org.tilejudge.cli;

import java.io.InputStream;
import java.io.PrintWriter;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.tilejudge.message.Language;
import org.tilejudge.message.Message;
import org.tilejudge.view.Json;
import org.tilejudge.view.Screen;

/**
 * A process's surroundings.
 *
 * @param interactive whether a person is watching stdout
 * @param asked the language that {@code --lang} names, if it is given
 */
record Terminal(
        InputStream in,
        PrintWriter out,
        PrintWriter err,
        boolean interactive,
        Map<String, String> environment,
        @Nullable Language asked) {
    static Terminal of(
            InputStream in, PrintWriter out, PrintWriter err, boolean interactive, Map<String, String> environment) {
        return new Terminal(in, out, err, interactive, environment, null);
    }

    Terminal speaking(Language other) {
        return new Terminal(in, out, err, interactive, environment, other);
    }

    /** Returns the language that was asked for, or else that of the locale. */
    Language language() {
        String locale = Stream.of("TILEJUDGE_LANG", "LC_ALL", "LC_MESSAGES", "LANG")
                .map(name -> environment.getOrDefault(name, ""))
                .filter(value -> !value.isEmpty())
                .findFirst()
                .orElse(Locale.getDefault().getLanguage());
        return asked != null ? asked : Language.find(locale).orElse(Language.ENGLISH);
    }

    Screen errors() {
        return new Screen(err, Screen.Colour.OFF, language());
    }

    Screen screen() {
        boolean wanted = environment.getOrDefault("NO_COLOR", "").isEmpty() && !"dumb".equals(environment.get("TERM"));
        return new Screen(out, interactive && wanted ? Screen.Colour.ON : Screen.Colour.OFF, language());
    }

    /** Says what went wrong, and says it on stdout too if a program waits there for JSON. */
    void tellError(Message message, boolean asJson) {
        out.flush();
        errors().block("", Message.of("cli.error", message));
        if (asJson) {
            Json.document(out, message, (error, json) -> json.put("error", error));
        }
    }
}
