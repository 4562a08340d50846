package org.tilejudge.contest.client;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.tilejudge.judge.codec.JudgeJson;
import org.tilejudge.message.Language;
import org.tilejudge.view.Screen;

class SubmissionViewTest {
    private static final String ONE_TEST = "{\"status\": \"%s\", \"tests\": [{\"verdict\": \"%s\"}]}";

    @ParameterizedTest
    @CsvSource({"AC", "JE"})
    void aTestThatTheJudgeTriesAgainShowsOnlyItsLastVerdict(String last) throws IOException {
        StringWriter out = new StringWriter();
        SubmissionView view = new SubmissionView(new Screen(new PrintWriter(out), Screen.Colour.OFF, Language.ENGLISH));

        view.tests(JudgeJson.MAPPER.readTree(ONE_TEST.formatted("waiting", "JE")));
        view.tests(JudgeJson.MAPPER.readTree(ONE_TEST.formatted("judged", last)));

        assertThat(out.toString().lines()).singleElement().asString().startsWith("   1  " + last);
    }
}
