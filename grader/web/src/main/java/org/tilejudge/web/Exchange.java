package org.tilejudge.web;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import io.javalin.http.Context;
import io.javalin.http.Cookie;
import io.javalin.http.Header;
import io.javalin.http.HttpStatus;
import io.javalin.http.SameSite;
import io.javalin.http.UploadedFile;
import java.time.Instant;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.Callable;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.tilejudge.message.InputException;
import org.tilejudge.message.Language;
import org.tilejudge.message.Message;
import org.tilejudge.support.Texts;
import org.tilejudge.view.Json;

/** One request and the ways to answer it. A server may extend it with its sender and its pages. */
public class Exchange {
    /** The name of both the query's parameter and the cookie. */
    protected static final String LANGUAGE = "lang";

    private final Context http;
    private final ServerAddress address;

    /** Wraps a request to the server at this address. Nothing is checked or read yet. */
    public Exchange(Context http, ServerAddress address) {
        this.http = http;
        this.address = address;
    }

    /** Returns Javalin's own view of it. */
    public Context http() {
        return http;
    }

    /** Returns when the request's last byte came. */
    public Instant arrived() {
        return requireNonNull(http.attribute(SlowClientHandler.ARRIVED));
    }

    /** Returns the language of the query, or else of the cookie, or else of {@code Accept-Language}. */
    public Language language() {
        Stream<String> wished = Arrays.stream(
                requireNonNullElse(http.header(Header.ACCEPT_LANGUAGE), "").split("[,;]"));
        return Stream.concat(Stream.of(query(LANGUAGE), requireNonNullElse(http.cookie(LANGUAGE), "")), wished)
                .flatMap(tag -> Language.find(tag).stream())
                .findFirst()
                .orElse(Language.ENGLISH);
    }

    /** Returns the language that the query names. An API goes by this alone, and never by a browser's settings. */
    public Optional<Language> requestedLanguage() {
        return Language.find(query(LANGUAGE));
    }

    /** Returns a parameter of the query, which is empty if it is missing. */
    public String query(String name) {
        return requireNonNullElse(http.queryParam(name), "");
    }

    /** Returns a form's field, which is empty if it is missing. */
    public String field(String name) {
        return requireNonNullElse(parsed(() -> http.formParam(name)), "");
    }

    /** Returns the values of all a form's fields of one name, in their order. */
    public List<String> fields(String name) {
        return requireNonNullElse(parsed(() -> http.formParams(name)), List.of());
    }

    /** Returns a form's file, if one was chosen. */
    public Optional<UploadedFile> upload(String name) {
        return Optional.ofNullable(parsed(() -> http.uploadedFile(name)))
                .filter(file -> !file.filename().isEmpty());
    }

    /** Gives the answer a refusal's status. */
    public void status(Refusal refusal) {
        http.status(refusal.kind().status());
        if (refusal.kind() == Refusal.Kind.NOT_SIGNED_IN) {
            http.header(Header.WWW_AUTHENTICATE, "Bearer");
        }
    }

    /** Answers with a page, and keeps the language that the query names for later pages. */
    public void html(String page) {
        requestedLanguage()
                .ifPresent(chosen -> http.cookie(LANGUAGE, chosen.locale().getLanguage()));
        text("text/html", page);
    }

    /** Answers with text in UTF-8, of a type such as {@code text/css}. */
    public void text(String type, String text) {
        http.contentType(type + "; charset=utf-8").result(text.getBytes(UTF_8));
    }

    /** Answers with a JSON object. */
    public <T> void json(T value, Json.Fields<T> fields) {
        http.contentType("application/json").result(Json.text(value, fields).getBytes(UTF_8));
    }

    /** Names the answer as a file to be saved. The name must be ours, and no user's. */
    public Context download(String name, String type) {
        return http.contentType(type).header(Header.CONTENT_DISPOSITION, "attachment; filename=\"" + name + "\"");
    }

    /** Sends the browser on to a page. */
    public void goTo(String path) {
        http.redirect(path, HttpStatus.SEE_OTHER);
    }

    /**
     * Refuses a form from another site. Every browser names the page that a form was sent from, and no page can make
     * it name another.
     */
    public void checkOrigin() {
        String own = address.proxy() == null
                ? "http://" + http.header(Header.HOST)
                : address.proxy().toString();
        if (!own.equalsIgnoreCase(http.header(Header.ORIGIN))) {
            throw new Refusal(Refusal.Kind.FORBIDDEN, Message.of("web.refusal.origin", own));
        }
    }

    /** Refuses a body that is too long or doesn't give its length. */
    public void checkLength(long mostBytes, Supplier<Refusal> tooLarge) {
        if (http.header(Header.TRANSFER_ENCODING) != null) {
            throw new Refusal(Refusal.Kind.NO_LENGTH, Message.of("web.refusal.no-length"));
        }
        if (http.req().getContentLengthLong() > mostBytes) {
            throw tooLarge.get();
        }
    }

    /** Returns the sender's address. Of those in a proxy's header only the last was written by the proxy. */
    public String clientAddress() {
        String forwarded = String.join(",", Collections.list(http.req().getHeaders(Header.X_FORWARDED_FOR)));
        return address.proxy() == null || forwarded.isBlank()
                ? http.ip()
                : Texts.clip(forwarded.substring(forwarded.lastIndexOf(',') + 1).strip());
    }

    /** Returns the value of the sign-in cookie. */
    public Optional<String> credential() {
        return Optional.ofNullable(http.cookie(cookieName()));
    }

    /** Sets the sign-in cookie, until the browser is closed. */
    public void keepCredential(String value) {
        setCredential(value, -1);
    }

    /** Deletes the sign-in cookie. */
    public void dropCredential() {
        setCredential("", 0);
    }

    private void setCredential(String value, int seconds) {
        boolean secure = address.proxy() != null && address.proxy().getScheme().equals("https");
        http.cookie(new Cookie(cookieName(), value, "/", seconds, secure, true, null, SameSite.LAX));
    }

    /** Browsers share cookies among all ports of a host, and two servers may run on one. */
    private String cookieName() {
        return "session-" + http.req().getLocalPort();
    }

    /** Jetty's complaints about a body are of several kinds, some of them checked and thrown unannounced. */
    private <T> @Nullable T parsed(Callable<@Nullable T> part) {
        try {
            return part.call();
        } catch (Exception e) {
            // Jetty may drop the connection, and the sender mustn't put its next request on it.
            http.header(Header.CONNECTION, "close");
            throw new InputException(Message.of("web.refusal.damaged-form"), e);
        }
    }
}
