package org.tilejudge.contest.web;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import io.javalin.http.Context;
import io.javalin.http.HandlerType;
import io.javalin.http.HttpStatus;
import io.javalin.http.NotFoundResponse;
import io.javalin.http.UploadedFile;
import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.charset.Charset;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.tilejudge.contest.model.Entrant;
import org.tilejudge.contest.service.ContestContext;
import org.tilejudge.contest.service.ReceivedFile;
import org.tilejudge.message.Message;
import org.tilejudge.support.InputErrors;
import org.tilejudge.web.Exchange;
import org.tilejudge.web.ServerAddress;

/** One request that {@link AccessControl} has checked, with its sender and the contest's pages. */
final class WebRequest extends Exchange {
    /** The script sets this when it asks for a page again, and what can't have changed is then left out. */
    private static final String LIVE = "X-Live";

    private static final List<String> ENCODINGS = List.of("UTF-8", "GB18030");

    private final ContestContext context;
    private final @Nullable Entrant who;

    WebRequest(Context http, ServerAddress address, ContestContext context, @Nullable Entrant who) {
        super(http, address);
        this.context = context;
        this.who = who;
    }

    boolean isSignedIn() {
        return who != null;
    }

    /** Returns who is asking, on a route that needs somebody. */
    Entrant entrant() {
        return requireNonNull(who);
    }

    boolean isRefresh() {
        return http().header(LIVE) != null;
    }

    /** Returns the number in the path. */
    long number() {
        String text = http().pathParam("number");
        if (!text.matches("\\d{1,15}")) {
            throw new NotFoundResponse();
        }
        return Long.parseLong(text);
    }

    /** Returns a form's file, if one was chosen. */
    Optional<ReceivedFile> file(String name) throws IOException {
        UploadedFile file = upload(name).orElse(null);
        if (file == null) {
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

    void page(String template, Map<String, Object> values) {
        html(render(template, values));
    }

    String render(String template, Map<String, Object> values) {
        boolean repeatable = http().method().equals(HandlerType.GET) && http().statusCode() == HttpStatus.OK.getCode();
        String rest = requireNonNullElse(http().queryString(), "").replaceAll("(^|&)" + LANGUAGE + "=[^&]*", "");
        String here = repeatable ? http().path() + "?" + rest.replaceFirst("^&", "") : "/?";
        return ContestPages.render(template, new Page(context, who, language(), here, isRefresh()), values);
    }
}
