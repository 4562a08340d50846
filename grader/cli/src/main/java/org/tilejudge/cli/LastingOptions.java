package org.tilejudge.cli;

import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;
import org.tilejudge.course.store.LastRun;
import org.tilejudge.message.Language;
import org.tilejudge.message.Message;

/** What one run of {@code grade} passes on to the next: how the class was read, and the language of its pages. */
final class LastingOptions {
    private static final String LANG = Flags.spelling(Flags.LANG) + "=";

    private LastingOptions() {}

    static List<String> of(Call call) {
        return Stream.concat(
                        Arrays.stream(call.line().getOptions())
                                .filter(CourseFlags.ALL::contains)
                                .map(CourseFlags::lasting),
                        Stream.of(LANG + call.terminal().language().locale().getLanguage()))
                .toList();
    }

    /** An appeal keeps the last run's options, and any other call is told of those that it has dropped. */
    static Call after(LastRun last, Call typed, Path download) {
        if (typed.has(AppealFlags.STUDENT)) {
            last.requireSameClass(download);
            return resumed(typed, last.options());
        }
        warnOfDropped(typed, last.options());
        return typed;
    }

    /** Returns the call as if the earlier options had been typed before its own. */
    private static Call resumed(Call typed, List<String> earlier) {
        Terminal terminal = earlier.stream()
                .filter(option -> option.startsWith(LANG) && typed.terminal().asked() == null)
                .flatMap(option -> Language.find(option.substring(LANG.length())).stream())
                .findFirst()
                .map(typed.terminal()::speaking)
                .orElse(typed.terminal());
        return new Call(typed.manual(), typed.line(), terminal)
                .after(withoutLanguage(earlier).toList());
    }

    /** A forgotten option changes grades, or takes a sheet away, with nothing else to show for it. */
    private static void warnOfDropped(Call call, List<String> earlier) {
        withoutLanguage(earlier)
                .map(option -> option.split("=", 2)[0])
                .distinct()
                .filter(name -> !call.line().hasOption(name))
                .forEach(name -> call.terminal().errors().line(Message.of("cli.grade.dropped-option", name)));
    }

    private static Stream<String> withoutLanguage(List<String> options) {
        return options.stream().filter(option -> !option.startsWith(LANG));
    }
}
