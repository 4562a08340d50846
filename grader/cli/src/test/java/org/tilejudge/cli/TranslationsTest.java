package org.tilejudge.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.apache.commons.cli.Option;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.tilejudge.message.Language;

/** What a reader of Chinese gets from the commands. */
class TranslationsTest {

    @Test
    void allHelpIsTranslated() {
        for (Command command : Cli.COMMANDS) {
            Command.Manual manual = command.manual();
            Stream<String> lines = Stream.of(
                            Stream.of(manual.summary()),
                            manual.details().lines(),
                            manual.options().stream().map(Option::getDescription))
                    .flatMap(all -> all);

            assertThat(lines.map(Language.CHINESE::translate))
                    .as(manual.name())
                    .noneMatch(Pattern.compile("\\b(the|and|is|of|to|a)\\b").asPredicate());
        }
    }

    @ParameterizedTest
    @CsvSource({"LANG, zh_CN.UTF-8, 用法", "LC_ALL, de_DE, Usage", "TILEJUDGE_LANG, zh, 用法"})
    void theLocaleChooses(String variable, String value, String word) {
        assertThat(Outcome.of(new byte[0], Map.of(variable, value), "--help").out())
                .contains(word);
    }

    @Test
    void commandsKeepTheirNames() {
        assertThat(Outcome.of("--help", "--lang", "zh").out())
                .contains(Cli.COMMANDS.stream()
                        .map(command -> "  " + command.manual().name() + " ")
                        .toList());
    }

    @Test
    void jsonStaysEnglish() throws IOException {
        Outcome outcome = Outcome.of("judge", "--lang=zh", "reference:bsf", "--json");

        assertThat(outcome.err()).contains("是不是“bfs”");
        assertThat(outcome.json().get("error").asText()).contains("did you mean 'bfs'?");
    }
}
