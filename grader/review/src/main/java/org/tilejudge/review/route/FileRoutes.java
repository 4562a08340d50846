package org.tilejudge.review.route;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNullElse;

import io.javalin.http.Context;
import io.javalin.http.Header;
import java.net.URLEncoder;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.util.List;
import org.tilejudge.course.document.FileKind;
import org.tilejudge.course.grading.Course;
import org.tilejudge.course.intake.Attempt;
import org.tilejudge.course.intake.ClassList;
import org.tilejudge.course.marking.LineComment;
import org.tilejudge.course.page.CodeListing;
import org.tilejudge.message.Message;
import org.tilejudge.review.document.Documents;
import org.tilejudge.review.page.DocumentScreen;
import org.tilejudge.web.Refusal;

/**
 * Students' files. A path is only ever looked up among an attempt's own. But for a PDF, which the browser's viewer
 * keeps apart, each is served in a sandbox in which nothing runs.
 */
final class FileRoutes {
    private static final String INERT =
            "sandbox allow-same-origin allow-downloads; default-src 'none'; style-src 'self';"
                    + " img-src 'self' data:; base-uri 'none'; form-action 'none'; frame-ancestors 'self'";
    private static final String BYTES = "application/octet-stream";

    private final DeskRequest request;
    private final Context http;
    private final Attempt attempt;
    private final String path;

    private FileRoutes(DeskRequest request) {
        this.request = request;
        this.http = request.exchange().http();
        this.attempt = request.attempt(http.pathParam("attempt"));
        this.path = requireNonNullElse(http.queryParam("path"), http.pathParam("path"));
    }

    static List<DeskRoute> routes() {
        return List.of(DeskRoute.get("/files/{attempt}/<path>", request -> new FileRoutes(request).answer()));
    }

    private void answer() {
        http.header(Header.CONTENT_SECURITY_POLICY, INERT);
        switch (request.exchange().query("as")) {
            case "document" -> document();
            case "code" -> code();
            case "download" -> download();
            default -> picture();
        }
    }

    private void document() {
        if (FileKind.of(path) == FileKind.PDF) {
            byte[] content = content();
            if (new String(content, 0, Math.min(content.length, 1024), StandardCharsets.ISO_8859_1).contains("%PDF-")) {
                // Browsers show no PDF in a sandbox.
                http.header(Header.CONTENT_SECURITY_POLICY, "frame-ancestors 'self'")
                        .contentType("application/pdf")
                        .result(content);
                return;
            }
        }
        request.exchange()
                .html(request.page().render("document", DocumentScreen.of(attempt, path, this::content, encoding())));
    }

    private void code() {
        Course course = request.grades().course();
        String student = request.exchange().query("student");
        List<LineComment> comments = student.isEmpty()
                ? List.of()
                : course.commentsOn(request.student(student)).stream()
                        .filter(comment -> comment.file().equals(path))
                        .toList();
        request.exchange()
                .html(request.page()
                        .render("source", new CodeListing(path, Documents.text(content(), encoding()), comments)));
    }

    private void download() {
        String name = URLEncoder.encode(FileKind.nameOf(path), UTF_8)
                .replace("+", "%20")
                .replace("*", "%2A");
        http.result(content())
                .contentType(BYTES)
                .header(Header.CONTENT_DISPOSITION, "attachment; filename*=UTF-8''" + name);
    }

    /** An SVG that is opened by itself is a document, and gets an origin of its own. */
    private void picture() {
        if (FileKind.of(path) != FileKind.PICTURE) {
            throw new Refusal(Refusal.Kind.NOT_FOUND, Message.of("web.refusal.no-page"));
        }
        http.result(content())
                .contentType(FileKind.pictureType(path))
                .header(
                        Header.CONTENT_SECURITY_POLICY,
                        "sandbox; default-src 'none'; style-src 'unsafe-inline'; img-src data:");
    }

    private byte[] content() {
        return request.grades().course().reader().content(attempt, path);
    }

    private Charset encoding() {
        Course course = request.grades().course();
        return course.reader()
                .encodingOf(course.classList().entries().stream()
                        .filter(entry -> entry.attempts().contains(attempt))
                        .map(ClassList.Entry::student)
                        .findFirst()
                        .orElse(null));
    }
}
