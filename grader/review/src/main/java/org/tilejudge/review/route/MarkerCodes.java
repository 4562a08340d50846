package org.tilejudge.review.route;

import static java.util.Objects.requireNonNullElseGet;

import java.time.Clock;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.tilejudge.message.Message;
import org.tilejudge.web.Exchange;
import org.tilejudge.web.Refusal;
import org.tilejudge.web.Secrets;
import org.tilejudge.web.WrongCodeLimit;

/** Lets in those who have a code. The report folder keeps only the codes' hashes. */
public final class MarkerCodes implements DeskAccess {
    private static final int WRONG_CODES_A_MINUTE = 10;

    private final Map<String, String> hashes = new LinkedHashMap<>();
    private final Map<String, String> newCodes = new LinkedHashMap<>();
    private final WrongCodeLimit<String> limit = new WrongCodeLimit<>(WRONG_CODES_A_MINUTE, Clock.systemUTC());

    /** Admits these markers and no others. Each keeps the code whose hash is known, or gets a new one. */
    public MarkerCodes(List<String> markers, Map<String, String> known) {
        for (String marker : markers) {
            hashes.put(
                    marker,
                    requireNonNullElseGet(
                            known.get(marker),
                            () -> Secrets.hash(newCodes.computeIfAbsent(marker, first -> Secrets.code()))));
        }
    }

    /** Returns the hash of each marker's code. */
    public Map<String, String> hashes() {
        return hashes;
    }

    /** Returns the codes that were made now, by their holders' names. */
    public Map<String, String> newCodes() {
        return newCodes;
    }

    @Override
    public String base() {
        return "";
    }

    /** The cookie holds the code itself, so that a marker is still signed in after a restart. */
    @Override
    public String marker(Exchange exchange) {
        String code = exchange.credential()
                .orElseThrow(() -> new Refusal(Refusal.Kind.NOT_SIGNED_IN, Message.of("web.refusal.sign-in")));
        if (holder(code).isEmpty()) {
            exchange.dropCredential();
        }
        return limit.admit(holder(code), exchange.clientAddress());
    }

    void signIn(Exchange exchange) {
        String code = exchange.field("code");
        limit.admit(holder(code), exchange.clientAddress());
        exchange.keepCredential(Secrets.plain(code));
        exchange.goTo("/");
    }

    private Optional<String> holder(String code) {
        String hash = Secrets.hash(code);
        return hashes.keySet().stream()
                .filter(marker -> hash.equals(hashes.get(marker)))
                .findFirst();
    }
}
