package org.tilejudge.contest.web;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import io.javalin.http.Context;
import io.javalin.http.HandlerType;
import io.javalin.http.Header;
import io.javalin.http.HttpStatus;
import io.javalin.http.NotFoundResponse;
import io.javalin.http.UploadedFile;
import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.charset.Charset;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.Callable;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.tilejudge.contest.model.Entrant;
import org.tilejudge.contest.model.Refusal;
import org.tilejudge.contest.service.ContestContext;
import org.tilejudge.contest.service.ReceivedFile;
import org.tilejudge.message.InputException;
import org.tilejudge.message.Language;
import org.tilejudge.message.Message;
import org.tilejudge.support.InputErrors;
import org.tilejudge.view.Json;

/** One request that {@link AccessControl} has checked, and the ways to answer it. */
final class WebRequest {
    /** The script sets this when it asks for a page again, and what can't have changed is then left out. */
    private static final String LIVE = "X-Live";

    private static final String LANGUAGE = "lang";
    private static final List<String> ENCODINGS = List.of("UTF-8", "GB18030");

    private final Context http;
    private final ContestContext context;
    private final @Nullable Entrant who;

    WebRequest(Context http, ContestContext context, @Nullable Entrant who) {
        this.http = http;
        this.context = context;
        this.who = who;
    }

    Context http() {
        return http;
    }

    boolean isSignedIn() {
        return who != null;
    }

    /** Returns who is asking, on a route that needs somebody. */
    Entrant entrant() {
        return requireNonNull(who);
    }

    boolean isRefresh() {
        return http.header(LIVE) != null;
    }

    /** Returns the language of the query, or else of the cookie, or else of {@code Accept-Language}. */
    Language language() {
        Stream<String> wished = Arrays.stream(
                requireNonNullElse(http.header(Header.ACCEPT_LANGUAGE), "").split("[,;]"));
        return Stream.concat(Stream.of(query(LANGUAGE), requireNonNullElse(http.cookie(LANGUAGE), "")), wished)
                .flatMap(tag -> Language.find(tag).stream())
                .findFirst()
                .orElse(Language.ENGLISH);
    }

    /** Returns the language that the query names. The API goes by this alone, and never by a browser's settings. */
    Optional<Language> requestedLanguage() {
        return Language.find(query(LANGUAGE));
    }

    String query(String name) {
        return requireNonNullElse(http.queryParam(name), "");
    }

    String field(String name) {
        return requireNonNullElse(parsed(() -> http.formParam(name)), "");
    }

    /** Returns the number in the path. */
    long number() {
        String text = http.pathParam("number");
        if (!text.matches("\\d{1,15}")) {
            throw new NotFoundResponse();
        }
        return Long.parseLong(text);
    }

    /** Returns a form's file, if one was chosen. */
    Optional<ReceivedFile> file(String name) throws IOException {
        UploadedFile file = parsed(() -> http.uploadedFile(name));
        if (file == null || file.filename().isEmpty()) {
            return Optional.empty();
        }
        try (InputStream content = file.content()) {
            return Optional.of(new ReceivedFile(
                    file.filename(), ByteBuffer.wrap(content.readAllBytes()), encoding(field("encoding"))));
        }
    }

    static Charset encoding(String name) {
        try {
            return name.isEmpty() ? UTF_8 : Charset.forName(name);
        } catch (IllegalArgumentException e) {
            throw InputErrors.unknown(Message.of("contest.kind.encoding"), name, ENCODINGS);
        }
    }

    void status(Refusal refusal) {
        http.status(refusal.kind().status());
        if (refusal.kind() == Refusal.Kind.NOT_SIGNED_IN) {
            http.header(Header.WWW_AUTHENTICATE, "Bearer");
        }
    }

    void page(String template, Map<String, Object> values) {
        requestedLanguage()
                .ifPresent(chosen -> http.cookie(LANGUAGE, chosen.locale().getLanguage()));
        http.contentType("text/html; charset=utf-8")
                .result(render(template, values).getBytes(UTF_8));
    }

    String render(String template, Map<String, Object> values) {
        boolean repeatable = http.method().equals(HandlerType.GET) && http.statusCode() == HttpStatus.OK.getCode();
        String rest = requireNonNullElse(http.queryString(), "").replaceAll("(^|&)" + LANGUAGE + "=[^&]*", "");
        String here = repeatable ? http.path() + "?" + rest.replaceFirst("^&", "") : "/?";
        return ContestPages.render(template, new Page(context, who, language(), here, isRefresh()), values);
    }

    <T> void json(T value, Json.Fields<T> fields) {
        http.contentType("application/json").result(Json.text(value, fields).getBytes(UTF_8));
    }

    /** Names the answer as a file to be saved. The name must be ours, and no user's. */
    Context download(String name, String type) {
        return http.contentType(type).header(Header.CONTENT_DISPOSITION, "attachment; filename=\"" + name + "\"");
    }

    void goTo(String path) {
        http.redirect(path, HttpStatus.SEE_OTHER);
    }

    /** Jetty's complaints about a body are of several kinds, some of them checked and thrown unannounced. */
    private <T> @Nullable T parsed(Callable<@Nullable T> part) {
        try {
            return part.call();
        } catch (Exception e) {
            // Jetty will drop the connection, and the sender mustn't put its next request on it.
            http.header(Header.CONNECTION, "close");
            throw new InputException(Message.of("contest.refusal.damaged-form"), e);
        }
    }
}
