package org.tilejudge.web;

import java.net.InetAddress;
import java.net.URI;
import java.net.URISyntaxException;
import java.util.Locale;
import org.jspecify.annotations.Nullable;
import org.tilejudge.message.InputException;
import org.tilejudge.message.Message;
import org.tilejudge.support.Texts;
import org.tilejudge.view.Screen;

/**
 * Where a server listens.
 *
 * @param port 0 for any that is free
 * @param proxy the address at which a proxy in front of it is reached, or {@code null} if there is none
 */
public record ServerAddress(
        InetAddress host, int port, @Nullable URI proxy) {
    /** Refuses a port that is none. */
    public ServerAddress {
        if (port < 0 || port > 65_535) {
            throw new InputException(Message.of("web.address.port"));
        }
    }

    /** Reads a server's address, and returns it as a browser names that origin. */
    public static URI origin(String typed) {
        try {
            URI url = new URI(typed.strip().toLowerCase(Locale.ROOT).replaceFirst("/+$", ""));
            if (url.getHost() != null && url.toString().matches("https?://[^/?#@]+")) {
                return URI.create(url.toString().replaceFirst("^(https://.*):443$|^(http://.*):80$", "$1$2"));
            }
        } catch (URISyntaxException e) {
            throw noOrigin(typed);
        }
        throw noOrigin(typed);
    }

    /** Tells whether other machines can reach it. */
    public boolean isExposed() {
        return proxy != null || !host.isLoopbackAddress();
    }

    /** Tells whoever has started a server at this URL who can reach it, and how safely. */
    public void printAdvice(URI url, Screen screen) {
        if (!isExposed()) {
            screen.line(Screen.Tone.FAINT, Message.of("web.advice.local"));
        } else if (!url.getScheme().equals("https")) {
            screen.line(Screen.Tone.MIXED, Message.of("web.advice.unencrypted"));
        }
        if (proxy == null && host.isAnyLocalAddress()) {
            screen.line(Message.of("web.advice.host-name"));
        }
    }

    private static InputException noOrigin(String typed) {
        return new InputException(Message.of("web.address.form", Texts.clip(typed)));
    }
}
