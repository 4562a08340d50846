package org.tilejudge.cli;

import java.io.InputStream;
import java.io.PrintWriter;
import java.util.Map;
import org.tilejudge.report.Screen;

/**
 * A process's surroundings.
 *
 * @param interactive whether a person is watching stdout
 */
record Terminal(
        InputStream in, PrintWriter out, PrintWriter err, boolean interactive, Map<String, String> environment) {

    Screen screen() {
        boolean wanted = environment.getOrDefault("NO_COLOR", "").isEmpty() && !"dumb".equals(environment.get("TERM"));
        return new Screen(out, interactive && wanted ? Screen.Colour.ON : Screen.Colour.OFF);
    }
}
