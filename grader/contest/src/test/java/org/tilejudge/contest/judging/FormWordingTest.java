package org.tilejudge.contest.judging;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.StringReader;
import java.util.Properties;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.tilejudge.message.Language;
import org.tilejudge.message.Message;
import org.tilejudge.support.BundledFiles;

class FormWordingTest {

    @Test
    void noAdviceOnAProgramNamesAnOption() throws IOException {
        Properties advice = new Properties();
        advice.load(
                new StringReader(new String(BundledFiles.read("org/tilejudge/messages/program.properties"), UTF_8)));

        assertThat(advice.stringPropertyNames().stream()
                        .filter(key -> advice.getProperty(key).matches(".*--(solver|encoding|library|run).*")))
                .containsExactlyInAnyOrderElementsOf(FormWording.REPLACEMENTS.keySet());
        for (String key : FormWording.REPLACEMENTS.keySet()) {
            Message reworded = FormWording.of(Message.of(key, "A", "B", "C").at("Main.java"));
            assertThat(Stream.of(Language.values()).map(reworded::in))
                    .noneMatch(text -> text.matches(".*(--|[{]\\d).*"));
        }
    }
}
