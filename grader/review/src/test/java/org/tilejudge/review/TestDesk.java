package org.tilejudge.review;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.net.InetAddress;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.stream.IntStream;
import org.tilejudge.course.Person;
import org.tilejudge.course.run.GradingOptions;
import org.tilejudge.course.run.GradingRequest;
import org.tilejudge.course.run.GradingRun;
import org.tilejudge.course.run.LiveGrades;
import org.tilejudge.message.Message;
import org.tilejudge.review.page.UrlKeys;
import org.tilejudge.support.NewFiles;
import org.tilejudge.support.Progress;
import org.tilejudge.support.ZipWriter;
import org.tilejudge.web.ServerAddress;

/** A class that is graded, and then served on a free loopback port. */
final class TestDesk implements AutoCloseable {
    /** It has nothing to judge, so no test waits for a compiler. */
    static final String REPORT_ONLY = """
            schema: 1
            title: Lab
            parts:
              report: {points: 20, rubric: {Method: 8, Figures: 12}}
              talk: {points: 10, score: manual}
            """;

    static final String CODE = "class Main {\n    int answer = 42;\n}\n";

    final LiveGrades grades;
    private final GradingRun run;
    private final HttpClient client = HttpClient.newHttpClient();
    private final List<Message> faults = new CopyOnWriteArrayList<>();
    private ReviewServer server;

    /** Takes the download's files by their paths: each a text or bytes. */
    TestDesk(Path folder, Map<String, ?> files) {
        Map<String, byte[]> all = new TreeMap<>(Map.of("assignment.yaml", REPORT_ONLY.getBytes(UTF_8)));
        files.forEach((path, content) ->
                all.put(path, content instanceof String text ? text.getBytes(UTF_8) : (byte[]) content));
        NewFiles.write(folder.resolve("class"), all);
        run = GradingRun.open(GradingOptions.of(folder.resolve("class"), folder.resolve("out")));
        run.grade(GradingRequest.WHOLE_CLASS, Progress.NONE);
        grades = new LiveGrades(run, Progress.NONE);
        restart(ReviewServer.Admission.SECRET_ADDRESS, "lecturer");
    }

    static byte[] zip(Map<String, ?> files) throws IOException {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        ZipWriter zip = new ZipWriter(bytes);
        for (Map.Entry<String, ?> file : files.entrySet()) {
            zip.add(
                    file.getKey(),
                    file.getValue() instanceof String text ? text.getBytes(UTF_8) : (byte[]) file.getValue());
        }
        zip.finish();
        return bytes.toByteArray();
    }

    /** Returns a Word document with this body, in which each address has the id of its place, from {@code r0}. */
    static byte[] docx(String body, String... addresses) throws IOException {
        String schemas = "http://schemas.openxmlformats.org/";
        String related = IntStream.range(0, addresses.length)
                .mapToObj(place -> "<Relationship Id='r%d' Type='x' Target='%s' TargetMode='External'/>"
                        .formatted(place, addresses[place]))
                .collect(joining());
        return zip(Map.of(
                "word/document.xml",
                ("<w:document xmlns:w='@wordprocessingml/2006/main' xmlns:r='@officeDocument/2006/relationships'"
                                        + " xmlns:a='@drawingml/2006/main' xmlns:pic='@drawingml/2006/picture'"
                                        + " xmlns:wp='@drawingml/2006/wordprocessingDrawing'>")
                                .replace("@", schemas)
                        + "<w:body>" + body + "</w:body></w:document>",
                "word/_rels/document.xml.rels",
                "<Relationships xmlns='" + schemas + "package/2006/relationships'>" + related + "</Relationships>"));
    }

    /** Returns the codes that this start has made. */
    Map<String, String> restart(ReviewServer.Admission admission, String... markers) {
        if (server != null) {
            server.close();
        }
        server = new ReviewServer(
                grades,
                new ReviewServer.Options(
                        new ServerAddress(InetAddress.getLoopbackAddress(), 0, null),
                        admission,
                        List.of(markers),
                        faults::add));
        return server.newCodes();
    }

    URI url(String path) {
        return URI.create(server.url() + path);
    }

    String origin() {
        return "http://" + server.url().getAuthority();
    }

    Person student(String id) {
        return run.named(id).get(0);
    }

    String pathOf(String id) {
        return "students/" + UrlKeys.of(student(id));
    }

    /** Returns what stands before the path of each of a student's files. */
    String filesOf(String id) {
        return "files/"
                + UrlKeys.of(grades.course().classList().entryOf(student(id)).last()) + "/";
    }

    /** Returns a student's points for each part. */
    String marksOf(String id) {
        return grades.workOf(student(id)).feedback().grade().marks().stream()
                .map(mark -> Objects.toString(mark.points(), "-"))
                .collect(joining(" "));
    }

    HttpResponse<String> get(URI url, String... headers) throws IOException, InterruptedException {
        return send(HttpRequest.newBuilder(url), headers);
    }

    HttpResponse<String> post(String path, String form, String... headers) throws IOException, InterruptedException {
        return send(
                HttpRequest.newBuilder(url(path))
                        .header("Origin", origin())
                        .header("Content-Type", "application/x-www-form-urlencoded")
                        .POST(HttpRequest.BodyPublishers.ofString(form)),
                headers);
    }

    private HttpResponse<String> send(HttpRequest.Builder request, String... headers)
            throws IOException, InterruptedException {
        for (int at = 0; at < headers.length; at += 2) {
            request.setHeader(headers[at], headers[at + 1]);
        }
        return client.send(request.build(), HttpResponse.BodyHandlers.ofString());
    }

    @Override
    public void close() {
        server.close();
        run.close();
        assertThat(faults).isEmpty();
    }
}
