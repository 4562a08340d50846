package org.tilejudge.contest;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.net.URLEncoder;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.jdbi.v3.core.Jdbi;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.tilejudge.contest.client.ContestAddress;
import org.tilejudge.contest.client.ContestClient;
import org.tilejudge.contest.client.SubmissionView;
import org.tilejudge.contest.model.SignInCode;
import org.tilejudge.contest.store.ContestFolder;
import org.tilejudge.contest.view.ApiJson;
import org.tilejudge.judge.Submission;
import org.tilejudge.message.Language;
import org.tilejudge.message.Message;
import org.tilejudge.support.BundledFiles;
import org.tilejudge.view.Screen;

/** Our messages follow the reader's language, and what users wrote never does. */
class LanguageTest {

    /** One of our own messages, here as a user's text. */
    private static final String OWN = "the contest is over";

    private static final String OWN_IN_CHINESE = "比赛已结束";

    @TempDir
    Path folder;

    @Test
    void whatUsersWroteIsNeverTranslated() {
        try (Testbed bed = new Testbed(folder, "")) {
            bed.restart(
                    Testbed.FILE.replace("Club evening", OWN).replace("{problem:", "{title: " + OWN + ", problem:"),
                    bed.judge);
            SignInCode author = bed.enrol(OWN, OWN);
            bed.organise("announce", "text=" + URLEncoder.encode(OWN, UTF_8));
            bed.send(bed.upload(author, OWN + ".java", ("REFUSED " + OWN).getBytes(UTF_8)));
            bed.settle();

            for (String path : List.of(
                    "/", "/board", "/problems/A", "/submissions/1", "/organiser/people", "/organiser/submissions")) {
                assertThat(bed.get(path + "?lang=zh", bed.organiser).body())
                        .as(path)
                        .contains(OWN, "排行榜")
                        .doesNotContain(OWN_IN_CHINESE);
            }
            assertThat(bed.get("/submissions/1?lang=zh", author).body())
                    .contains(reason().in(Language.CHINESE), OWN + ".java");
        }
    }

    @Test
    void aReportOfTheFirstReleaseShowsAsItIs() throws IOException {
        Path database = Files.createDirectory(folder.resolve("data")).resolve(ContestFolder.DATABASE);
        Jdbi.create("jdbc:sqlite:" + database)
                .useHandle(handle -> handle.createScript(
                                new String(BundledFiles.read("org/tilejudge/contest/store/sample-1.sql"), UTF_8))
                        .executeAsSeparateStatements());

        try (Testbed bed = new Testbed(folder, "")) {
            for (String language : List.of("en", "zh")) {
                assertThat(bed.get("/submissions/1?lang=" + language, bed.one).body())
                        .contains("3 moves where 1 will do");
            }
            assertThat(bed.get("/api/submissions/" + bed.judged(bed.one, "AC"), bed.one)
                            .json()
                            .get("verdict")
                            .asText())
                    .isEqualTo("AC");
        }
    }

    @Test
    void theApiAddsATranslationOnlyWhenTheQueryAsksForOne() {
        try (Testbed bed = new Testbed(folder, "")) {
            for (String path : List.of(
                    "/api/submissions/" + bed.judged(bed.one, "REFUSED " + OWN),
                    "/api/submissions/" + bed.judged(bed.one, "WA untidy"),
                    "/api/submissions/99")) {
                JsonNode plain = bed.get(path, bed.one).json();
                JsonNode fromABrowser = bed.send(bed.request(path, bed.one)
                                .header("Accept-Language", "zh")
                                .header("Cookie", "lang=zh"))
                        .json();
                JsonNode asked = bed.get(path + "?lang=zh", bed.one).json();

                assertThat(fromABrowser).isEqualTo(plain);
                assertThat(asked).isNotEqualTo(plain);
                assertThat(withoutTranslations(asked)).isEqualTo(plain);
            }
        }
    }

    @Test
    void theClientShowsTheServersMessagesInItsOwnLanguage() throws InterruptedException {
        try (Testbed bed = new Testbed(folder, "")) {
            ContestClient client =
                    new ContestClient(ContestAddress.safe(bed.url("").toString()), bed.one.code(), Language.CHINESE);
            Submission submission = Submission.ofSource("Main.java", "REFUSED " + OWN);
            StringWriter shown = new StringWriter();

            new SubmissionView(new Screen(new PrintWriter(shown), Screen.Colour.OFF, Language.CHINESE))
                    .finish(client.await(client.submit(submission, "A", ""), news -> {}));
            bed.atSecond(200 * 60);

            assertThat(shown.toString()).contains(reason().in(Language.CHINESE), "0.00 分");
            assertThatThrownBy(() -> client.submit(submission, "A", "")).hasMessage(OWN_IN_CHINESE);
        }
    }

    @Test
    void aRefusedUploadIsNamedAsItWasSentInEitherLanguage() {
        try (Testbed bed = new Testbed(folder, "")) {
            JsonNode refusal = bed.send(bed.upload(bed.one, "a.zip", new byte[9])
                            .uri(bed.url("/api/submissions?problem=A&file=a.zip&lang=zh")))
                    .json();

            assertThat(refusal.at("/translated/error").asText())
                    .startsWith("a.zip")
                    .containsPattern("\\p{IsHan}")
                    .doesNotContain(folder.toString());
        }
    }

    private static Message reason() {
        return Message.of("contest.upload.class-name", OWN);
    }

    private static JsonNode withoutTranslations(JsonNode node) {
        if (node instanceof ObjectNode object) {
            object.remove(ApiJson.TRANSLATED);
        }
        node.forEach(LanguageTest::withoutTranslations);
        return node;
    }
}
