package org.tilejudge.web;

import java.net.Inet4Address;
import java.net.InetAddress;
import java.net.NetworkInterface;
import java.net.SocketException;
import java.net.URI;
import java.net.URISyntaxException;
import java.util.ArrayList;
import java.util.List;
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

    /** Returns its address for whoever sits at this machine, once it listens on a port. */
    public URI url(int listening) {
        return proxy != null ? proxy : http(host.isAnyLocalAddress() ? "localhost" : host.getHostAddress(), listening);
    }

    /** Returns the addresses at which other machines may reach it: one for each network that it listens on. */
    public List<URI> urlsForOthers(int listening) throws SocketException {
        if (proxy != null || !host.isAnyLocalAddress()) {
            return isExposed() ? List.of(url(listening)) : List.of();
        }
        List<URI> urls = new ArrayList<>();
        for (NetworkInterface network : NetworkInterface.networkInterfaces().toList()) {
            if (network.isUp() && !network.isLoopback()) {
                network.inetAddresses()
                        .filter(own -> own instanceof Inet4Address && !own.isLinkLocalAddress())
                        .forEach(own -> urls.add(http(own.getHostAddress(), listening)));
            }
        }
        return urls;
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

    private static URI http(String host, int port) {
        return URI.create("http://" + (host.contains(":") ? "[" + host + "]" : host) + ":" + port);
    }
}
