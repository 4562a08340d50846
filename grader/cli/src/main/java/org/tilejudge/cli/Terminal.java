package org.tilejudge.cli;

import java.io.InputStream;
import java.io.PrintWriter;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Stream;
import org.tilejudge.report.Screen;
import org.tilejudge.report.language.Language;

/**
 * A process's surroundings.
 *
 * @param interactive whether a person is watching stdout
 */
record Terminal(
        InputStream in,
        PrintWriter out,
        PrintWriter err,
        boolean interactive,
        Map<String, String> environment,
        Language language) {
    /** Speaks the language of the locale. */
    static Terminal of(
            InputStream in, PrintWriter out, PrintWriter err, boolean interactive, Map<String, String> environment) {
        String locale = Stream.of("TILEJUDGE_LANG", "LC_ALL", "LC_MESSAGES", "LANG")
                .map(name -> environment.getOrDefault(name, ""))
                .filter(value -> !value.isEmpty())
                .findFirst()
                .orElse(Locale.getDefault().getLanguage());
        return new Terminal(
                in, out, err, interactive, environment, Language.find(locale).orElse(Language.ENGLISH));
    }

    Terminal speaking(Language other) {
        return new Terminal(in, out, err, interactive, environment, other);
    }

    Screen errors() {
        return new Screen(err, Screen.Colour.OFF, language);
    }

    Screen screen() {
        boolean wanted = environment.getOrDefault("NO_COLOR", "").isEmpty() && !"dumb".equals(environment.get("TERM"));
        return new Screen(out, interactive && wanted ? Screen.Colour.ON : Screen.Colour.OFF, language);
    }
}
