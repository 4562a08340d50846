package org.tilejudge.cli;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.apache.commons.cli.Option;
import org.tilejudge.message.Message;
import org.tilejudge.view.Screen;
import org.tilejudge.view.Table;

/** Writes help from the commands' own manuals. */
final class Help {

    private Help() {}

    static void overview(List<Command> commands, Screen screen) {
        screen.line(Message.of("cli.help.intro")).line("");
        screen.line(Screen.Tone.STRONG, Message.of("cli.help.usage")).line("");
        Map<String, Message> rows = new LinkedHashMap<>();
        commands.forEach(
                command -> rows.put(command.manual().name(), command.manual().summary()));
        terms(rows, screen);
        screen.line("")
                .line(Screen.Tone.STRONG, Message.of("cli.help.example"))
                .line("  tilejudge judge reference:bfs");
        screen.line("").line(Message.of("cli.help.more"));
    }

    static void manual(Command.Manual manual, Screen screen) {
        screen.line(Screen.Tone.STRONG, Message.of("cli.help.command-usage", manual.name(), manual.operands()))
                .line("");
        screen.line(Message.of("text.sentence", manual.summary()))
                .block("", manual.details())
                .line("")
                .line(Screen.Tone.STRONG, Message.of("cli.help.options"));
        Map<String, Message> rows = new LinkedHashMap<>();
        for (Option option : Flags.all(manual.options(), List.of(Flags.LANG))) {
            String value = option.hasOptionalArg() ? " [" + option.getArgName() + "]" : " " + option.getArgName();
            rows.put(Flags.spelling(option) + (option.hasArg() ? value : ""), Flags.description(option));
        }
        terms(rows, screen);
        screen.line("").line(Screen.Tone.STRONG, Message.of("cli.help.examples"));
        manual.examples().forEach(example -> screen.line("  tilejudge " + example));
    }

    private static void terms(Map<String, Message> rows, Screen screen) {
        int width = rows.keySet().stream().mapToInt(String::length).max().orElse(0);
        rows.forEach(
                (term, meaning) -> screen.line("  " + Table.left(term, width + 2) + meaning.in(screen.language())));
    }
}
