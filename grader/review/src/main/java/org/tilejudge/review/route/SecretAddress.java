package org.tilejudge.review.route;

import java.util.Locale;
import java.util.regex.Pattern;
import org.tilejudge.message.Message;
import org.tilejudge.web.Exchange;
import org.tilejudge.web.Refusal;
import org.tilejudge.web.Secrets;

/** Lets in whoever knows the address, on this machine alone. */
public record SecretAddress(String base, String name) implements DeskAccess {
    private static final Pattern LOOPBACK = Pattern.compile("(?i)(localhost|127\\.[\\d.]+|\\[[0:]*:0*1])(:\\d+)?");

    /** Makes a new secret. */
    public static SecretAddress forMarker(String name) {
        return new SecretAddress("/" + Secrets.token().toLowerCase(Locale.ROOT), name);
    }

    /** Another site can make its own name lead to this machine. */
    @Override
    public String marker(Exchange exchange) {
        if (!LOOPBACK.matcher(String.valueOf(exchange.http().host())).matches()) {
            throw new Refusal(Refusal.Kind.FORBIDDEN, Message.of("review.refusal.host"));
        }
        return name;
    }
}
