package org.tilejudge.contest.clics;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Base64;
import java.util.HashMap;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.function.BooleanSupplier;
import java.util.stream.Stream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipInputStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;
import org.tilejudge.contest.Testbed;
import org.tilejudge.contest.model.SignInCode;
import org.tilejudge.judge.codec.JudgeJson;
import org.tilejudge.support.ZipWriter;

class ClicsTest {

    @TempDir
    Path folder;

    @Test
    void aFrozenBoardIsHiddenFromThePublicAndWholeForTheResolver() throws IOException {
        try (Testbed bed = new Testbed(folder, "freeze-minutes: 30\n")) {
            bed.atSecond(60);
            bed.judged(bed.one, "PC");
            bed.judged(bed.organiser, "AC");
            bed.atSecond(95 * 60);
            bed.judged(bed.two, "AC");
            bed.atSecond(125 * 60);
            bed.organise("clock", "action=finalise");

            assertThat(plain(bed.get("/api/contests", null).json().get(0))).endsWith("""
                    'name':'Club evening','start_time':'2027-01-15T18:00:00Z','duration':'2:00:00.000',\
                    'scoreboard_freeze_duration':'0:30:00.000','scoreboard_type':'pass-fail','penalty_time':20}""");
            for (SignInCode reader : Arrays.asList(null, bed.two)) {
                assertThat(get(bed, "submissions", reader).findValuesAsText("id"))
                        .containsExactly("1", "3");
                assertThat(get(bed, "judgements", reader).findValuesAsText("judgement_type_id"))
                        .containsExactly("WA");
                assertThat(get(bed, "awards", reader).findValues("team_ids")).allMatch(JsonNode::isEmpty);
                assertThat(bed.get(path(bed, "judgements/3"), reader).status()).isEqualTo(404);
                assertThat(bed.get(path(bed, "event-feed?stream=false"), reader).body())
                        .doesNotContain("\"submission_id\":\"3\"", "href");
            }
            assertThat(plain(get(bed, "judgements?submission_id=3", bed.organiser)))
                    .isEqualTo("""
                    [{'id':'3','submission_id':'3','judgement_type_id':'AC',\
                    'start_time':'2027-01-15T19:35:00Z','start_contest_time':'1:35:00.000',\
                    'end_time':'2027-01-15T19:35:00Z','end_contest_time':'1:35:00.000'}]""");
            assertThat(plain(get(bed, "awards/winner", bed.organiser))).contains("'team_ids':['3']");
            assertThat(plain(get(bed, "state", null)))
                    .endsWith("'thawed':null,'finalized':'2027-01-15T20:05:00Z','end_of_updates':null}");
            assertThat(packageOf(bed))
                    .containsKeys("api.json", "contest.json", "submissions/3/files.zip")
                    .containsEntry(
                            "event-feed.ndjson",
                            bed.get(path(bed, "event-feed?stream=false"), bed.organiser)
                                    .body());
        }
    }

    @Test
    void aCodeIsAPasswordOnlyHere() {
        try (Testbed bed = new Testbed(folder, "")) {
            bed.atSecond(-60);
            String basic =
                    "Basic " + Base64.getEncoder().encodeToString(("any:" + bed.organiser.code()).getBytes(UTF_8));

            assertThat(get(bed, "problems", null)).isEmpty();
            assertThat(bed.send(bed.request(path(bed, "problems"), null).header("Authorization", basic))
                            .json())
                    .hasSize(1);
            assertThat(bed.send(bed.request("/organiser", null).header("Authorization", basic))
                            .status())
                    .isEqualTo(401);
            assertThat(plain(bed.get("/api/contests/another", null).json())).contains("'code':404");
        }
    }

    @Test
    void whateverEarnsPointsIsSolvedAndOnlyPublicAnswersArePublic() {
        try (Testbed bed = new Testbed(folder, "ranking: score\npace-setters: [bfs]\n")) {
            bed.judged(bed.one, "PC");
            bed.send(bed.form("/clarifications", bed.one, "text=Mine"));
            bed.send(bed.form("/clarifications", bed.one, "text=Ours&problem=A"));
            bed.organise("clarifications/1", "to=asker&text=Yes");
            bed.organise("clarifications/2", "to=everybody&text=No");

            assertThat(plain(get(bed, "judgements", null))).contains("'judgement_type_id':'AC'", "'score':50.0");
            assertThat(get(bed, "teams", null).findValuesAsText("name")).containsExactly("Team One", "Team Two");
            assertThat(get(bed, "clarifications", null).findValuesAsText("text"))
                    .containsExactly("> Ours\n\nNo");
            assertThat(get(bed, "clarifications?to_team_id=" + bed.one.holder().number(), bed.organiser)
                            .findValuesAsText("text"))
                    .containsExactly("Yes");
        }
    }

    @Test
    void aFeedFollowsTheContestToItsEndAndNeverNamesWhatIsNotThere() throws Exception {
        try (Testbed bed = new Testbed(folder, "freeze-minutes: 30\n");
                Stream<String> lines = feed(bed.request(path(bed, "event-feed"), null))) {
            Iterator<String> feed = lines.filter(line -> !line.isEmpty()).iterator();
            Map<String, JsonNode> known = new HashMap<>();
            bed.atSecond(95 * 60);
            bed.judged(bed.one, "AC");
            bed.judged(bed.two, "WA");
            follow(feed, known, () -> known.containsKey("submissions/2"));
            bed.organise("people/" + bed.one.holder().number(), "action=disqualify");
            follow(feed, known, () -> !known.containsKey("teams/2"));
            assertThat(known).doesNotContainKeys("judgements/1", "judgements/2");

            bed.atSecond(125 * 60);
            bed.organise("clock", "action=finalise");
            bed.organise("clock", "action=thaw");
            follow(feed, known, () -> !feed.hasNext());

            assertThat(known.get("judgements/2")).isEqualTo(get(bed, "judgements/2", null));
            assertThat(known.get("state/null").get("end_of_updates").asText()).isEqualTo("2027-01-15T20:05:00.001Z");
        }
    }

    @Test
    @Timeout(value = 20, threadMode = Timeout.ThreadMode.SEPARATE_THREAD)
    void aFeedEndsWithTheCodeOrTheSignInThatOpenedIt() throws Exception {
        try (Testbed bed = new Testbed(folder, "board: signed-in\n")) {
            String cookie = bed.signIn(bed.two.code());
            try (Stream<String> byCode = feed(bed.request(path(bed, "event-feed"), bed.one));
                    Stream<String> byCookie =
                            feed(bed.request(path(bed, "event-feed"), null).header("Cookie", cookie))) {
                bed.organise("people/" + bed.one.holder().number(), "action=new-code");
                bed.send(bed.form("/sign-out", null, "")
                        .header("Cookie", cookie)
                        .header("Origin", bed.url("").toString()));

                assertThat(byCode.toList()).anyMatch(line -> line.contains("Team Two"));
                assertThat(byCookie.toList()).anyMatch(line -> line.contains("Team One"));
            }
        }
    }

    private static Stream<String> feed(HttpRequest.Builder request) throws IOException, InterruptedException {
        return HttpClient.newHttpClient()
                .send(request.build(), HttpResponse.BodyHandlers.ofLines())
                .body();
    }

    private static void follow(Iterator<String> feed, Map<String, JsonNode> known, BooleanSupplier enough)
            throws IOException {
        while (!enough.getAsBoolean()) {
            JsonNode event = JudgeJson.MAPPER.readTree(feed.next());
            known.compute(
                    event.get("type").asText() + "/" + event.get("id").asText(),
                    (key, old) -> event.hasNonNull("data") ? event.get("data") : null);
            for (String kind : List.of("team", "problem", "submission")) {
                assertThat(known.values().stream().filter(data -> data.hasNonNull(kind + "_id")))
                        .allMatch(data -> known.containsKey(
                                kind + "s/" + data.get(kind + "_id").asText()));
            }
        }
    }

    private static Map<String, String> packageOf(Testbed bed) throws IOException {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        ZipWriter writer = new ZipWriter(bytes);
        new ContestPackage(bed.context()).write(writer);
        writer.finish();
        Map<String, String> files = new HashMap<>();
        try (ZipInputStream zip = new ZipInputStream(new ByteArrayInputStream(bytes.toByteArray()))) {
            for (ZipEntry entry = zip.getNextEntry(); entry != null; entry = zip.getNextEntry()) {
                files.put(entry.getName(), new String(zip.readAllBytes(), UTF_8));
            }
        }
        return files;
    }

    private static JsonNode get(Testbed bed, String endpoint, SignInCode reader) {
        return bed.get(path(bed, endpoint), reader).json();
    }

    private static String path(Testbed bed, String endpoint) {
        return "/api/contests/" + bed.context().id() + "/" + endpoint;
    }

    private static String plain(JsonNode json) {
        return json.toString().replace('"', '\'');
    }
}
