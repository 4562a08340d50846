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
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import org.tilejudge.contest.model.Entrant;
import org.tilejudge.contest.service.ContestContext;
import org.tilejudge.contest.service.ReceivedFile;
import org.tilejudge.message.InputException;
import org.tilejudge.message.Message;
import org.tilejudge.support.InputErrors;
import org.tilejudge.support.Texts;
import org.tilejudge.web.Exchange;
import org.tilejudge.web.ServerAddress;

/** One request that {@link AccessControl} has checked, with its sender and the contest's pages. */
final class WebRequest extends Exchange {
    /** The script sets this when it asks for a page again, and what can't have changed is then left out. */
    private static final String LIVE = "X-Live";

    /** The field in which a page's form names the entrant whom the page was shown to. */
    private static final String SHOWN_TO = "as";

    /** The pages that a reader may be led back to. Anything else might be another site's. */
    private static final Pattern OWN_PAGE =
            Pattern.compile("/(problems/[A-Za-z0-9-]+|submissions/\\d+|clarifications|board"
                    + "|organiser(/(people|submissions|board|clarifications/\\d+))?)");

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

    /** Returns the constant that a form's field names. */
    <T extends Enum<T>> T choice(String name, T[] constants) {
        return Texts.constant(Message.verbatim(name), field(name), constants);
    }

    /** Tells a form of our pages from a script's. */
    boolean isFromAPage() {
        return !field(SHOWN_TO).isEmpty();
    }

    /** Tells whether a form is from a page of this entrant's, and not from a tab that somebody else left open. */
    boolean isMeantFor(Entrant entrant) {
        return !isFromAPage() || field(SHOWN_TO).equals(Long.toString(entrant.number()));
    }

    /** Returns the code or the message in a refused form, so that it can be shown and not lost. */
    String typedText() {
        return fieldIfReadable("source") + fieldIfReadable("text");
    }

    /**
     * Returns the path of the page that this request asks for, or that its form stands on, or else the empty string.
     */
    String wayBack() {
        String path = http().method().equals(HandlerType.GET) ? http().path() : fieldIfReadable("next");
        return OWN_PAGE.matcher(path).matches() ? path : "";
    }

    void page(String template, Map<String, Object> values) {
        html(render(template, values));
    }

    /** Answers with a page that can be loaded again at a path, whatever the request was. */
    void pageAt(String path, String template, Map<String, Object> values) {
        html(render(path + "?", template, values));
    }

    String render(String template, Map<String, Object> values) {
        boolean repeatable = http().method().equals(HandlerType.GET) && http().statusCode() == HttpStatus.OK.getCode();
        String rest = requireNonNullElse(http().queryString(), "").replaceAll("(^|&)" + LANGUAGE + "=[^&]*", "");
        return render(repeatable ? http().path() + "?" + rest.replaceFirst("^&", "") : "/?", template, values);
    }

    private String render(String here, String template, Map<String, Object> values) {
        return ContestPages.render(template, new Page(context, who, language(), here, isRefresh()), values);
    }

    private String fieldIfReadable(String name) {
        try {
            return field(name);
        } catch (InputException damagedOrTooLong) {
            return "";
        }
    }
}
