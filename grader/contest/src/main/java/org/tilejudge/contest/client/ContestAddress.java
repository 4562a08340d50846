package org.tilejudge.contest.client;

import java.net.URI;
import java.util.regex.Pattern;
import org.tilejudge.message.InputException;
import org.tilejudge.message.Message;
import org.tilejudge.web.ServerAddress;

/** A contest's address that a code may be sent to. */
public final class ContestAddress {
    /** By its spelling alone: what a name stands for can change between a check and a request. */
    private static final Pattern LOOPBACK = Pattern.compile("localhost|127(\\.\\d{1,3}){3}|\\[(::|(0:){7})1]");

    private final URI origin;

    private ContestAddress(URI origin) {
        this.origin = origin;
    }

    /** Reads an address, and refuses one to which a code would travel unencrypted. */
    public static ContestAddress safe(String typed) {
        URI origin = ServerAddress.origin(typed);
        if (origin.getScheme().equals("http")
                && !LOOPBACK.matcher(origin.getHost()).matches()) {
            throw new InputException(Message.of("contest.client.unencrypted", origin.getHost()));
        }
        return new ContestAddress(origin);
    }

    /** Reads any address. */
    public static ContestAddress trusted(String typed) {
        return new ContestAddress(ServerAddress.origin(typed));
    }

    /** Returns the address of a path there. */
    public URI at(String path) {
        return URI.create(origin + path);
    }

    @Override
    public String toString() {
        return origin.toString();
    }
}
