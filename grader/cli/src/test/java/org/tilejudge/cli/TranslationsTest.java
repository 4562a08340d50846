package org.tilejudge.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.tilejudge.message.Language;
import org.tilejudge.message.Message;

/** What a reader of Chinese gets from the commands. */
class TranslationsTest {

    @Test
    void allHelpIsTranslated() {
        for (Command command : Cli.COMMANDS) {
            Command.Manual manual = command.manual();
            Stream<Message> texts = Stream.concat(
                    Stream.of(manual.summary(), manual.details()),
                    manual.options().stream().map(Flags::description));
            assertThat(texts.map(text -> text.in(Language.CHINESE)))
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
    void aFoldersNameIsNeverTranslated(@TempDir Path folder) {
        Path project = folder.resolve("Ex. 2; nothing");

        assertThat(Outcome.of("init", project, "--lang", "zh").out())
                .contains(project + " ")
                .contains("编写");
    }

    @Test
    void anInstructorsWordsAreNeverTranslated(@TempDir Path folder) throws IOException {
        String comment = "Good. Depth: see page 2; 3 days late";
        Path download = Files.createDirectory(folder.resolve("class"));
        Files.writeString(
                download.resolve("assignment.yaml"),
                "schema: 1\ntitle: Hidden tests\nparts: {report: {title: pending, points: 9, score: manual}}\n");
        Files.writeString(download.resolve("marks.csv"), "id,report,comment\nstudent,8," + comment + "\n");
        Files.writeString(download.resolve("student.java"), "class Main {}");
        Path out = folder.resolve("out");

        Outcome outcome = Outcome.of(
                "grade",
                download,
                "--out",
                out,
                "--lang",
                "zh",
                "--student",
                "student",
                "--override",
                "9",
                "--reason",
                "not marked yet");

        assertThat(outcome.out()).contains("report：" + comment, "：not marked yet", "student");
        assertThat(out.resolve("students/student.html"))
                .content(UTF_8)
                .contains(comment, "：not marked yet", "<p>Hidden tests</p>", "<h2>pending</h2>");
    }

    @Test
    void jsonStaysEnglish() throws IOException {
        Outcome outcome = Outcome.of("judge", "--lang=zh", "reference:bsf", "--json");

        assertThat(outcome.err()).contains("是不是“bfs”");
        assertThat(outcome.json().get("error").asText()).contains("did you mean 'bfs'?");
    }
}
