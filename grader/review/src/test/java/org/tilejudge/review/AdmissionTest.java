package org.tilejudge.review;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.net.Socket;
import java.net.URI;
import java.net.http.HttpResponse;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.tilejudge.course.decision.LoggedDecision;

/** Who is let in. */
class AdmissionTest {
    private TestDesk desk;

    @BeforeEach
    void serve(@TempDir Path folder) {
        desk = new TestDesk(folder, Map.of("ann/Main.java", TestDesk.CODE, "bob/Main.java", TestDesk.CODE));
    }

    @AfterEach
    void stop() {
        desk.close();
    }

    private String cookieFor(String code) throws IOException, InterruptedException {
        return desk.post("sign-in", "code=" + code)
                .headers()
                .firstValue("Set-Cookie")
                .orElseThrow()
                .split(";")[0];
    }

    @Test
    void theAddressServesTheListAndNothingIsServedWithoutItsSecret() throws Exception {
        String secret = desk.url("").getPath();
        assertThat(desk.get(desk.url("")).body()).contains("<table id=\"class\">", ">ann<");

        for (String path : List.of(
                "",
                "history",
                desk.pathOf("ann"),
                desk.filesOf("ann") + "Main.java?as=download",
                "x".repeat(32) + "/")) {
            HttpResponse<String> refused = desk.get(URI.create(desk.origin() + "/" + path));
            assertThat(refused.statusCode()).isEqualTo(404);
            assertThat(refused.body()).doesNotContain(secret, "ann<", "Lab");
        }
    }

    @Test
    void anotherSitesNameOrFormIsRefused() throws Exception {
        try (Socket socket = new Socket(desk.url("").getHost(), desk.url("").getPort())) {
            socket.getOutputStream()
                    .write(("GET " + desk.url("").getPath() + " HTTP/1.0\r\nHost: other.example\r\n\r\n")
                            .getBytes(UTF_8));
            assertThat(new String(socket.getInputStream().readAllBytes(), UTF_8))
                    .contains(" 403 ")
                    .doesNotContain(">ann<");
        }
        assertThat(desk.post(
                                desk.pathOf("ann") + "/mark",
                                "seen=0&part=talk&points=1",
                                "Origin",
                                "http://other.example")
                        .statusCode())
                .isEqualTo(403);
        assertThat(desk.marksOf("ann")).isEqualTo("- -");
    }

    @Test
    void eachMarkerHasACodeAndMarksUnderTheirName() throws Exception {
        Map<String, String> codes = desk.restart(ReviewServer.Admission.CODES, "lecturer", "助教");
        String mark = desk.pathOf("ann") + "/mark";

        assertThat(desk.get(desk.url("")).statusCode()).isEqualTo(401);
        assertThat(desk.get(desk.url(desk.filesOf("ann") + "Main.java?as=download"))
                        .statusCode())
                .isEqualTo(401);
        assertThat(desk.post(mark, "seen=0&part=talk&points=1").statusCode()).isEqualTo(401);
        String cookie = cookieFor(codes.get("助教").toLowerCase(Locale.ROOT).replace('-', '+'));
        assertThat(desk.post(mark, "seen=0&part=talk&points=2", "Cookie", cookie)
                        .statusCode())
                .isEqualTo(200);

        assertThat(desk.grades.course().decisions().log())
                .extracting(LoggedDecision::marker)
                .containsExactly("助教");
        assertThat(Files.readString(desk.grades.folder().state("markers.json"))).doesNotContain(codes.values());
    }

    @Test
    void aCodeLastsUntilItIsRenewedOrItsMarkerIsLeftOut() throws Exception {
        Map<String, String> first = desk.restart(ReviewServer.Admission.CODES, "one", "two");

        assertThat(desk.restart(ReviewServer.Admission.CODES)).isEmpty();
        assertThat(desk.get(desk.url(""), "Cookie", cookieFor(first.get("two"))).statusCode())
                .isEqualTo(200);
        assertThat(desk.restart(ReviewServer.Admission.CODES, "one", "three")).containsOnlyKeys("three");
        assertThat(desk.post("sign-in", "code=" + first.get("two")).statusCode())
                .isEqualTo(401);
        assertThat(desk.restart(ReviewServer.Admission.NEW_CODES)).containsOnlyKeys("one", "three");
        assertThat(desk.post("sign-in", "code=" + first.get("one")).statusCode())
                .isEqualTo(401);
    }

    @Test
    void wrongCodesAreLimitedInFormsAndCookiesAlike() throws Exception {
        desk.restart(ReviewServer.Admission.CODES, "one");
        for (int tries = 0; tries < 5; tries++) {
            desk.post("sign-in", "code=WRONG");
            desk.get(desk.url(""), "Cookie", "session-" + desk.url("").getPort() + "=WRONG");
        }

        assertThat(desk.post("sign-in", "code=WRONG").statusCode()).isEqualTo(429);
    }

    @ParameterizedTest
    @CsvSource({
        "seen=0&part=talk&points=11, more than the 10 points",
        "seen=0&part=talk&points=-1, expected points",
        "seen=0&part=talk&points=ten, expected points",
        "seen=0&part=report&tick=Other, not in the rubric",
        "seen=0&part=essay&points=1, essay",
        "part=talk&points=1, number"
    })
    void aMarkThatCannotHoldIsRefusedWithItsCause(String form, String cause) throws Exception {
        HttpResponse<String> refused = desk.post(desk.pathOf("ann") + "/mark", form);

        assertThat(refused.statusCode()).isEqualTo(400);
        assertThat(refused.body()).contains(cause);
        assertThat(desk.grades.course().decisions().log()).isEmpty();
    }
}
