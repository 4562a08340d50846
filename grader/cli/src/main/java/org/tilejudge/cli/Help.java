package org.tilejudge.cli;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.apache.commons.cli.Option;
import org.tilejudge.view.Screen;
import org.tilejudge.view.Table;

/** Writes help from the commands' own manuals. */
final class Help {

    private Help() {}

    static void overview(List<Command> commands, Screen screen) {
        screen.line("tilejudge judges solvers of the 8-puzzle and its kin.").line("");
        screen.line(Screen.Tone.STRONG, "Usage: tilejudge COMMAND [OPTIONS]").line("");
        Map<String, String> rows = new LinkedHashMap<>();
        commands.forEach(
                command -> rows.put(command.manual().name(), command.manual().summary()));
        terms(rows, screen);
        screen.line("").line(Screen.Tone.STRONG, "Example").line("  tilejudge judge reference:bfs");
        screen.line("").line("Each command has its own --help.");
    }

    static void manual(Command.Manual manual, Screen screen) {
        screen.line(Screen.Tone.STRONG, "Usage: tilejudge " + manual.name() + " " + manual.operands() + " [OPTIONS]")
                .line("");
        screen.line(manual.summary() + ".").block("", manual.details()).line("").line(Screen.Tone.STRONG, "Options");
        Map<String, String> rows = new LinkedHashMap<>();
        for (Option option : Flags.all(manual.options(), List.of(Flags.LANG))) {
            String value = option.hasOptionalArg() ? " [" + option.getArgName() + "]" : " " + option.getArgName();
            rows.put(Flags.spelling(option) + (option.hasArg() ? value : ""), option.getDescription());
        }
        terms(rows, screen);
        screen.line("").line(Screen.Tone.STRONG, "Examples");
        manual.examples().forEach(example -> screen.verbatim().line("  tilejudge " + example));
    }

    private static void terms(Map<String, String> rows, Screen screen) {
        int width = rows.keySet().stream().mapToInt(String::length).max().orElse(0);
        rows.forEach((term, meaning) -> screen.verbatim()
                .line("  " + Table.left(term, width + 2) + screen.language().translate(meaning)));
    }
}
