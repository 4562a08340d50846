package org.tilejudge.contest.web;

import static java.util.Objects.requireNonNullElse;

import io.javalin.http.Context;
import io.javalin.http.Cookie;
import io.javalin.http.HandlerType;
import io.javalin.http.Header;
import io.javalin.http.SameSite;
import java.util.Collections;
import java.util.Optional;
import org.tilejudge.contest.model.Contest;
import org.tilejudge.contest.model.Entrant;
import org.tilejudge.contest.model.Quota;
import org.tilejudge.contest.model.Refusal;
import org.tilejudge.contest.service.ContestContext;
import org.tilejudge.contest.service.SignInService;
import org.tilejudge.message.Message;
import org.tilejudge.support.Texts;

/** Identifies the sender of a request, and refuses requests that they may not make. */
final class AccessControl {
    private static final String BEARER = "Bearer ";
    private static final String ENTRANT = Entrant.class.getName();

    /** Room for a form's other fields beside its file. */
    static final int FORM_BYTES = 64 << 10;

    private final ContestContext context;
    private final ServerAddress serverAddress;
    private final SignInService signInService;

    AccessControl(ContestContext context, ServerAddress serverAddress) {
        this.context = context;
        this.serverAddress = serverAddress;
        this.signInService = new SignInService(context);
    }

    /** Returns the request, if it is allowed. No byte of its body has been read by then. */
    WebRequest admit(Context http, Route route) {
        String authorization = requireNonNullElse(http.header(Header.AUTHORIZATION), "");
        boolean bearsCode = authorization.regionMatches(true, 0, BEARER, 0, BEARER.length());
        Optional<Entrant> who = bearsCode
                ? Optional.of(signInService.admit(authorization.substring(BEARER.length()), clientAddress(http)))
                : token(http).flatMap(token -> context.entrants().inSession(token, context.now()));
        who.ifPresent(entrant -> http.attribute(ENTRANT, entrant));
        checkAccess(route.access(), who);
        if (route.method().equals(HandlerType.POST)) {
            // A browser adds cookies to another site's request, but never this header.
            if (!bearsCode) {
                checkOrigin(http);
            }
            checkLength(http);
        }
        return request(http);
    }

    /** Returns the request with its sender if that is known, for the page that refuses it. */
    WebRequest request(Context http) {
        return new WebRequest(http, context, http.attribute(ENTRANT));
    }

    void signIn(Context http, String code) {
        String token = signInService.signIn(code, clientAddress(http));
        token(http).ifPresent(context.entrants()::closeSession);
        http.cookie(cookie(http, token, -1));
    }

    void signOut(Context http) {
        token(http).ifPresent(context.entrants()::closeSession);
        http.cookie(cookie(http, "", 0));
    }

    private void checkAccess(Route.Access access, Optional<Entrant> who) {
        boolean open = access == Route.Access.ANYONE
                || (access == Route.Access.AUDIENCE && context.contest().audience() == Contest.Audience.PUBLIC);
        if (!open && who.isEmpty()) {
            throw new Refusal(Refusal.Kind.NOT_SIGNED_IN, Message.of("contest.refusal.sign-in"));
        }
        if (access == Route.Access.ORGANISER && who.filter(Entrant::organises).isEmpty()) {
            throw new Refusal(Refusal.Kind.FORBIDDEN, Message.of("contest.refusal.organisers-only"));
        }
    }

    /** Every browser names the page that a form was sent from, and no page can make it name another. */
    private void checkOrigin(Context http) {
        String own = serverAddress.proxy() == null
                ? "http://" + http.header(Header.HOST)
                : serverAddress.proxy().toString();
        if (!own.equalsIgnoreCase(http.header(Header.ORIGIN))) {
            throw new Refusal(Refusal.Kind.FORBIDDEN, Message.of("contest.refusal.origin", own));
        }
    }

    private void checkLength(Context http) {
        if (http.header(Header.TRANSFER_ENCODING) != null) {
            throw new Refusal(Refusal.Kind.NO_LENGTH, Message.of("contest.refusal.no-length"));
        }
        Quota quota = context.contest().quota();
        if (http.req().getContentLengthLong() > quota.upload().bytes() + FORM_BYTES) {
            throw quota.tooLarge();
        }
    }

    /** Of the addresses in the header only the last was written by the proxy. */
    private String clientAddress(Context http) {
        String forwarded = String.join(",", Collections.list(http.req().getHeaders(Header.X_FORWARDED_FOR)));
        return serverAddress.proxy() == null || forwarded.isBlank()
                ? http.ip()
                : Texts.clip(forwarded.substring(forwarded.lastIndexOf(',') + 1).strip());
    }

    private static Optional<String> token(Context http) {
        return Optional.ofNullable(http.cookie(cookieName(http)));
    }

    private Cookie cookie(Context http, String token, int seconds) {
        boolean secure = serverAddress.proxy() != null
                && serverAddress.proxy().getScheme().equals("https");
        return new Cookie(cookieName(http), token, "/", seconds, secure, true, null, SameSite.LAX);
    }

    /** Browsers share cookies among all ports of a host, and two contests may run on one. */
    private static String cookieName(Context http) {
        return "session-" + http.req().getLocalPort();
    }
}
