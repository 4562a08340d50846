package org.tilejudge.contest.web;

import static java.util.Objects.requireNonNullElse;

import io.javalin.http.Context;
import io.javalin.http.HandlerType;
import io.javalin.http.Header;
import io.javalin.security.BasicAuthCredentials;
import java.util.Optional;
import java.util.function.BooleanSupplier;
import org.tilejudge.contest.model.Contest;
import org.tilejudge.contest.model.Entrant;
import org.tilejudge.contest.service.ContestContext;
import org.tilejudge.contest.service.SignInService;
import org.tilejudge.judge.Size;
import org.tilejudge.message.Message;
import org.tilejudge.web.Exchange;
import org.tilejudge.web.Refusal;
import org.tilejudge.web.ServerAddress;
import org.tilejudge.web.WrongCodeLimit;

/** Identifies the sender of a request, and refuses requests that they may not make. */
final class AccessControl {
    private static final String BEARER = "Bearer ";
    private static final String ENTRANT = Entrant.class.getName();

    /** Room for a form's other fields beside its file, of which the editor's text is one. */
    private static final int FORM_BYTES = 1 << 20;

    private final ContestContext context;
    private final ServerAddress serverAddress;
    private final SignInService signInService;

    AccessControl(ContestContext context, ServerAddress serverAddress) {
        this.context = context;
        this.serverAddress = serverAddress;
        this.signInService = new SignInService(context);
    }

    /** Returns the request, if it is allowed. */
    WebRequest admit(Context http, Route route) {
        Exchange exchange = new Exchange(http, serverAddress);
        Optional<String> code = code(http);
        Optional<Entrant> who = code.isPresent()
                ? Optional.of(signInService.admit(code.get(), exchange.clientAddress()))
                : exchange.credential().flatMap(token -> context.entrants().inSession(token, context.now()));
        who.ifPresent(entrant -> http.attribute(ENTRANT, entrant));
        checkAccess(route.access(), who, exchange);
        WebRequest request = request(http);
        if (route.method().equals(HandlerType.POST)) {
            // A browser adds cookies to another site's request, but never this header.
            if (code.isEmpty()) {
                exchange.checkOrigin();
            }
            exchange.checkLength(mostBody().bytes(), context.contest().quota()::tooLarge);
            if (code.isEmpty() && who.isPresent() && !request.isMeantFor(who.get())) {
                throw new Refusal(
                        Refusal.Kind.FORBIDDEN,
                        Message.of("contest.refusal.other-sign-in", who.get().name()));
            }
        }
        return request;
    }

    /** Returns the request with its sender if that is known, for the page that refuses it. */
    WebRequest request(Context http) {
        return new WebRequest(http, serverAddress, context, http.attribute(ENTRANT));
    }

    /** Returns a test of whether the code or the sign-in that a request was admitted by, if any, still holds. */
    BooleanSupplier staysAdmitted(WebRequest request) {
        if (!request.isSignedIn()) {
            return () -> true;
        }
        Optional<String> code = code(request.http());
        if (code.isPresent()) {
            return () -> context.entrants().withCode(code.get()).isPresent();
        }
        String token = request.credential().orElseThrow();
        return () -> context.entrants().inSession(token, context.now()).isPresent();
    }

    Size mostBody() {
        return new Size(context.contest().quota().upload().bytes() + FORM_BYTES);
    }

    Entrant signIn(Exchange exchange, String code) {
        String token = signInService.signIn(code, exchange.clientAddress());
        exchange.credential().ifPresent(context.entrants()::closeSession);
        exchange.keepCredential(token);
        return context.entrants().inSession(token, context.now()).orElseThrow(WrongCodeLimit::wrongCode);
    }

    void signOut(Exchange exchange) {
        exchange.credential().ifPresent(context.entrants()::closeSession);
        exchange.dropCredential();
    }

    /** The ICPC Tools send a password. A browser may repeat one for another site, so it serves only to read CLICS. */
    private static Optional<String> code(Context http) {
        String authorization = requireNonNullElse(http.header(Header.AUTHORIZATION), "");
        if (authorization.regionMatches(true, 0, BEARER, 0, BEARER.length())) {
            return Optional.of(authorization.substring(BEARER.length()));
        }
        return Optional.ofNullable(http.path().startsWith(ClicsRoutes.CONTESTS) ? http.basicAuthCredentials() : null)
                .map(BasicAuthCredentials::getPassword)
                .filter(password -> !password.isEmpty());
    }

    private void checkAccess(Route.Access access, Optional<Entrant> who, Exchange exchange) {
        boolean open = access == Route.Access.ANYONE
                || (access == Route.Access.AUDIENCE && context.contest().audience() == Contest.Audience.PUBLIC);
        if (!open && who.isEmpty()) {
            throw new Refusal(
                    Refusal.Kind.NOT_SIGNED_IN,
                    exchange.credential().isPresent()
                            ? Message.of("contest.refusal.signed-out")
                            : Message.of("web.refusal.sign-in"));
        }
        if (access == Route.Access.ORGANISER && who.filter(Entrant::organises).isEmpty()) {
            throw new Refusal(Refusal.Kind.FORBIDDEN, Message.of("contest.refusal.organisers-only"));
        }
    }
}
