package org.tilejudge.review;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.sun.net.httpserver.HttpServer;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.URI;
import java.net.URLEncoder;
import java.net.http.HttpResponse;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.concurrent.atomic.AtomicInteger;
import org.jsoup.Jsoup;
import org.jsoup.nodes.Document;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** What is served of a submission, and that nothing else is. */
class StudentFilesTest {
    private static final String SECRET = "not for any student";

    @TempDir
    Path folder;

    private static HttpResponse<String> file(TestDesk desk, String path, String as) throws Exception {
        return desk.get(desk.url(desk.filesOf("ann") + "x?as=" + as + "&path=" + URLEncoder.encode(path, UTF_8)));
    }

    @Test
    void filesInNestedArchivesAreListedAndTheReportComesFirst() throws Exception {
        byte[] inner = TestDesk.zip(Map.of(
                "docs/50% #1; 报告.md",
                "# Deep", "README.md", "How to build", "src/test/java/MainTest.java", "class MainTest {}"));
        try (TestDesk desk = new TestDesk(
                folder,
                Map.of(
                        "ann.zip",
                        TestDesk.zip(Map.of("Main.java", TestDesk.CODE, "more.zip", inner)),
                        "bob/Main.java",
                        TestDesk.CODE))) {
            Document screen = Jsoup.parse(desk.get(desk.url(desk.pathOf("ann"))).body());

            assertThat(screen.select(".report").eachText()).containsExactly("50% #1; 报告.md", "README.md");
            assertThat(screen.select(".source").eachText()).containsExactly("MainTest.java", "Main.java");
            assertThat(desk.get(URI.create(
                                    desk.origin() + screen.select(".report").attr("href")))
                            .body())
                    .contains("<h1>Deep</h1>");
        }
    }

    @Test
    void noPathLeadsOutOfASubmission() throws Exception {
        Path outside = Files.writeString(folder.resolve("secret.txt"), SECRET);
        try (TestDesk desk = new TestDesk(
                folder,
                Map.of(
                        "ann/Main.java",
                        TestDesk.CODE,
                        "ann/a.zip",
                        TestDesk.zip(Map.of("../../bob/secret.txt", SECRET)),
                        "bob/secret.txt",
                        SECRET))) {
            for (String path : List.of(
                    "../bob/secret.txt",
                    "..\\bob\\secret.txt",
                    outside.toString(),
                    "file:" + outside,
                    "../../secret.txt",
                    "a.zip/../../bob/secret.txt",
                    "secret.txt",
                    "Main.java/../../bob/secret.txt",
                    "Main.java\0",
                    "")) {
                for (String as : List.of("download", "document", "code", "picture")) {
                    assertThat(file(desk, path, as).body()).as(path).doesNotContain(SECRET);
                }
                assertThat(file(desk, path, "download").statusCode()).as(path).isEqualTo(400);
            }
            for (String path : List.of("%2e%2e/bob/secret.txt", "..%2fbob%2fsecret.txt", "../../../../secret.txt")) {
                assertThat(desk.get(desk.url(desk.filesOf("ann") + path + "?as=download"))
                                .statusCode())
                        .as(path)
                        .isBetween(400, 404);
            }
            assertThat(desk.get(desk.url("finish/decisions.json")).statusCode()).isEqualTo(409);
            assertThat(file(desk, "Main.java", "download").body()).isEqualTo(TestDesk.CODE);
        }
    }

    @Test
    void aDocxsLinkedPicturesAreFetchedFromNowhere() throws Exception {
        Path outside = Files.writeString(folder.resolve("secret.png"), SECRET);
        AtomicInteger asked = new AtomicInteger();
        HttpServer other = HttpServer.create(new InetSocketAddress(InetAddress.getLoopbackAddress(), 0), 0);
        other.createContext("/", exchange -> {
            asked.incrementAndGet();
            exchange.close();
        });
        other.start();
        String picture =
                "<w:p><w:r><w:t>Plot</w:t><w:drawing><wp:inline><a:graphic><a:graphicData><pic:pic><pic:blipFill>"
                        + "<a:blip r:link='r%d'/></pic:blipFill></pic:pic></a:graphicData>"
                        + "</a:graphic></wp:inline></w:drawing></w:r></w:p>";
        byte[] docx = TestDesk.docx(
                picture.formatted(0) + picture.formatted(1) + picture.formatted(2) + picture.formatted(3),
                outside.toUri().toString(),
                outside.toUri().toString().replace(":", "&#58;"),
                outside.toString(),
                "http://127.0.0.1:" + other.getAddress().getPort() + "/plot.png");
        try (TestDesk desk = new TestDesk(folder, Map.of("ann/report.docx", docx, "bob/Main.java", TestDesk.CODE))) {
            assertThat(file(desk, "report.docx", "document").body())
                    .contains("Plot")
                    .doesNotContain("base64");
            assertThat(asked).hasValue(0);
        } finally {
            other.stop(0);
        }
    }

    @Test
    void whatCannotBeShownSaysWhyAndCanBeDownloaded() throws Exception {
        Map<String, Object> files = Map.of(
                "ann/broken.docx",
                "no zip",
                "ann/huge.docx",
                TestDesk.docx(" ".repeat(17 << 20)),
                "ann/page.pdf",
                "<script>alert(1)</script>",
                "ann/old '报告'.doc",
                "binary",
                "ann/log.txt",
                "x".repeat(3 << 20),
                "bob/Main.java",
                TestDesk.CODE);
        try (TestDesk desk = new TestDesk(folder, files)) {
            for (String damaged : List.of("broken.docx", "huge.docx", "page.pdf")) {
                assertThat(file(desk, damaged, "document").body())
                        .contains("is damaged", "as=download")
                        .doesNotContain("alert");
            }
            assertThat(file(desk, "log.txt", "document").body()).contains("over the limit of 2 MiB");
            assertThat(file(desk, "old '报告'.doc", "document").body()).contains("can only be downloaded");
            assertThat(file(desk, "old '报告'.doc", "download").headers().map())
                    .containsEntry("content-type", List.of("application/octet-stream"))
                    .containsEntry(
                            "content-disposition",
                            List.of("attachment; filename*=UTF-8''old%20%27%E6%8A%A5%E5%91%8A%27.doc"));
        }
    }
}
