package org.tilejudge.contest.web;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.net.URLEncoder;
import java.net.http.HttpRequest;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.tilejudge.contest.Testbed;
import org.tilejudge.contest.model.SignInCode;
import org.tilejudge.support.ZipWriter;
import org.tilejudge.view.page.Markdown;
import org.tilejudge.web.ServerAddress;

/** Codes, limits, and text that must stay text. */
class GuardsTest {
    private static final String MARKUP = "<img src=x onerror=alert(1)>";

    @TempDir
    Path folder;

    @Test
    void aCodeIsKeptHashedForgivesTypingAndTakesItsSessionsAlong() throws IOException {
        try (Testbed bed = new Testbed(folder, "")) {
            String typed = " "
                    + bed.one
                            .code()
                            .toLowerCase(Locale.ROOT)
                            .replace("-", "－")
                            .replace('0', 'o')
                            .replace('1', 'l');
            String cookie = bed.signIn(typed);
            assertThat(bed.send(bed.request("/", null).header("Cookie", cookie)).body())
                    .contains("Team One");
            for (String name : List.of("contest.db", "contest.db-wal")) {
                assertThat(Files.readString(folder.resolve("data").resolve(name), ISO_8859_1))
                        .doesNotContain(bed.one.code(), bed.one.code().replace("-", ""), cookie.split("=", -1)[1]);
            }

            bed.organise("people/" + bed.one.holder().number(), "action=revoke");
            assertThat(bed.send(bed.request("/problems/A", null).header("Cookie", cookie))
                            .status())
                    .isEqualTo(401);
            assertThat(bed.get("/api/contest", bed.one).status()).isEqualTo(401);

            String other = bed.signIn(bed.two.code());
            assertThat(bed.organise("people/" + bed.two.holder().number(), "action=new-code")
                            .body())
                    .contains("s2,Team Two,");
            assertThat(bed.send(bed.request("/problems/A", null).header("Cookie", other))
                            .status())
                    .isEqualTo(401);
        }
    }

    @Test
    void wrongCodesShutAnAddressOutForAMinuteButNotThoseWhoWereIn() {
        try (Testbed bed = new Testbed(folder, "limits: {wrong-codes-per-minute: 2}\n")) {
            bed.signIn(bed.one.code());
            List<Integer> statuses = IntStream.range(0, 3)
                    .mapToObj(guess -> bed.send(bed.request("/api/contest", new SignInCode(null, "GUESS" + guess))
                                    .header("X-Forwarded-For", "192.0.2." + guess))
                            .status())
                    .toList();

            assertThat(statuses).containsExactly(401, 401, 429);
            assertThat(bed.get("/api/contest", bed.two).body()).contains("the limit is 2 wrong codes a minute");
            assertThat(bed.get("/api/contest", bed.one).status()).isEqualTo(200);
            bed.atSecond(60);
            assertThat(bed.get("/api/contest", bed.two).status()).isEqualTo(200);
        }
    }

    @Test
    void behindAProxyItsAddressAndItsWordCount() {
        try (Testbed bed = new Testbed(
                folder,
                "limits: {wrong-codes-per-minute: 1}\n",
                ServerAddress.origin("HTTPS://Contest.example:443/"))) {
            BiFunction<String, String, Testbed.Reply> signIn =
                    (code, from) -> bed.send(bed.form("/sign-in", null, "code=" + code)
                            .header("Origin", "https://contest.example")
                            .header("X-Forwarded-For", from));

            assertThat(signIn.apply("guess", "made-up, 192.0.2.1").status()).isEqualTo(401);
            assertThat(signIn.apply("guess", "another, 192.0.2.1").status()).isEqualTo(429);
            assertThat(signIn.apply(bed.one.code(), "192.0.2.2").header("Set-Cookie"))
                    .contains("Secure", "HttpOnly", "SameSite=Lax");
        }
    }

    @Test
    void submissionsPastALimitAreRefusedWithItsName() throws IOException {

        try (Testbed bed = new Testbed(
                folder, "limits: {upload-mib: 1, submissions-per-minute: 2, submissions-per-problem: 3}\n")) {
            refused(bed.submit(bed.one, "x".repeat((1 << 20) + 1)), 413, "over the limit of 1 MiB for an upload");
            refused(bed.submit(bed.one, "x".repeat(5 << 20)), 413, "over the limit of 1 MiB for an upload");
            refused(bed.send(bed.upload(bed.one, "a.zip", zip("Main.java", 2 << 20))), 400, "limit of 1 MiB unpacked");
            refused(
                    bed.send(bed.upload(bed.one, "a.zip", zip("a".repeat(300) + ".java", 1))),
                    400,
                    "over 255 characters");
            refused(bed.send(bed.upload(bed.one, "../a.zip", new byte[9])), 400, "\"a.zip is not a whole zip");
            refused(bed.send(bed.upload(bed.one, "a.py", new byte[9])), 400, "send a .java file");
            refused(bed.submit(bed.one, " \n"), 400, "no Java code");
            refused(
                    bed.send(bed.form("/problems/A", bed.one, "cut short")
                            .setHeader("Content-Type", "multipart/form-data; boundary=b")),
                    400,
                    "the form arrived damaged");

            bed.submit(bed.one, "WA");
            bed.atSecond(15);
            bed.submit(bed.one, "WA");
            refused(bed.submit(bed.one, "WA"), 429, "the limit is 2 submissions a minute; try again in 45 s");
            refused(bed.send(bed.form("/problems/A", bed.one, "source=my+work")), 429, "my work</textarea>");
            assertThat(bed.submit(bed.two, "WA").status()).isEqualTo(201);
            bed.atSecond(60);
            assertThat(bed.submit(bed.one, "WA").status()).isEqualTo(201);
            bed.atSecond(600);
            refused(bed.submit(bed.one, "WA"), 403, "the limit of 3 submissions to one problem");
        }
    }

    @Test
    void namesCodeCompilerOutputAndStatementsStayText() {
        try (Testbed bed = new Testbed(folder, "")) {
            SignInCode issued = bed.enrol(MARKUP, MARKUP);
            bed.organise("announce", "text=" + URLEncoder.encode(MARKUP, UTF_8));
            bed.send(bed.upload(issued, MARKUP + ".java", ("CE " + MARKUP).getBytes(UTF_8)));
            bed.send(bed.form("/clarifications", issued, "text=" + URLEncoder.encode(MARKUP, UTF_8)));
            bed.organise("clarifications/1", "to=everybody&text=" + URLEncoder.encode(MARKUP, UTF_8));
            bed.send(bed.form(
                    "/problems/A/draft", issued, "source=" + URLEncoder.encode("</textarea>" + MARKUP, UTF_8)));
            bed.settle();

            for (String path : List.of(
                    "/",
                    "/board",
                    "/clarifications",
                    "/problems/A",
                    "/organiser",
                    "/organiser/clarifications/1",
                    "/submissions/1",
                    "/organiser/people",
                    "/organiser/submissions")) {
                assertThat(bed.get(path, path.contains("organiser") ? bed.organiser : issued)
                                .body())
                        .as(path)
                        .contains("&lt;img")
                        .doesNotContain("<img");
            }
        }
        assertThat(Markdown.html(MARKUP + "\n\n[a](javascript:alert(1))")).doesNotContain("<img", "javascript:");
    }

    @Test
    void pagesSpeakTheBrowsersLanguageUntilAnotherIsChosen() {
        try (Testbed bed = new Testbed(folder, "")) {
            HttpRequest.Builder chinese =
                    bed.request("/problems/A", null).header("Accept-Language", "fr,zh-CN;q=0.9,en;q=0.8");

            assertThat(bed.send(chinese).body()).contains("lang=\"zh-CN\"", "请先用登录码登录");
            assertThat(bed.get("/board?lang=en", null).header("Set-Cookie")).startsWith("lang=en");
            assertThat(bed.send(chinese.header("Cookie", "lang=en")).body()).contains("sign in with your code first");
        }
    }

    @ParameterizedTest
    @CsvSource({"/problems/A, /problems/A", "//elsewhere.example, /", "/\\elsewhere.example, /", "/organiser, /"})
    void signingInLeadsBackOnlyToAPageOfOurs(String next, String expected) {
        try (Testbed bed = new Testbed(folder, "")) {
            Testbed.Reply reply = bed.send(
                    bed.form("/sign-in", null, "code=" + bed.one.code() + "&next=" + URLEncoder.encode(next, UTF_8))
                            .header("Origin", bed.url("").toString()));

            assertThat(reply.header("Location")).isEqualTo(expected);
        }
    }

    @Test
    void runsAndQuestionsPastALimitAreRefusedWithItsName() {
        try (Testbed bed = new Testbed(folder, "limits: {runs-per-minute: 1}\n")) {
            Function<String, Testbed.Reply> run =
                    fields -> bed.send(bed.form("/problems/A/run", bed.one, "source=AC&" + fields));
            refused(run.apply("on=input&input=123456789+123456780"), 400, "your input can't be read: line 1");
            refused(run.apply("on=input&input=" + "1".repeat(1001)), 400, "1 to 1000 characters");
            assertThat(run.apply("on=examples").status()).isEqualTo(303);
            refused(run.apply("on=examples"), 429, "the limit is 1 run a minute; try again in 60 s");
            bed.atSecond(60);
            assertThat(run.apply("on=input&input=" + URLEncoder.encode("１２３４５６７０８　123456780\r\n", UTF_8))
                            .status())
                    .isEqualTo(303);

            IntStream.range(0, 5).forEach(each -> bed.send(bed.form("/clarifications", bed.one, "text=Why")));
            refused(bed.send(bed.form("/clarifications", bed.one, "text=Why")), 429, "5 questions without an answer");
            assertThat(bed.context().submissions().all()).isEmpty();
        }
    }

    private static byte[] zip(String path, int size) throws IOException {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        ZipWriter.write(Map.of(path, new byte[size]), bytes);
        return bytes.toByteArray();
    }

    private static void refused(Testbed.Reply reply, int status, String words) {
        assertThat(reply.body()).contains(words);
        assertThat(reply.status()).isEqualTo(status);
    }
}
