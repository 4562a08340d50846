package org.tilejudge.web;

import java.time.Duration;
import java.time.Instant;
import java.time.InstantSource;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import org.tilejudge.message.Message;
import org.tilejudge.support.LruMap;

/**
 * Blocks an address that sends too many wrong codes.
 *
 * @param <T> who holds a code; holders are told apart by {@code equals}
 */
public final class WrongCodeLimit<T> {
    private static final Duration MINUTE = Duration.ofMinutes(1);
    private static final int MOST_REMEMBERED = 20_000;

    private final int mostPerMinute;
    private final InstantSource clock;
    private final Map<String, Deque<Instant>> failures = new LruMap<>(MOST_REMEMBERED);

    /** A whole room may share an address, and one of them mustn't be able to shut out those who were in. */
    private final Map<T, String> lastAddress = new HashMap<>();

    /** Starts with no failures counted. */
    public WrongCodeLimit(int mostPerMinute, InstantSource clock) {
        this.mostPerMinute = mostPerMinute;
        this.clock = clock;
    }

    /**
     * Returns the holder of a code that came from an address.
     *
     * @param holder empty if the code is wrong
     * @throws Refusal if the code is wrong, or the address is blocked
     */
    public synchronized T admit(Optional<T> holder, String address) {
        Instant now = clock.instant();
        Deque<Instant> recent = failures.computeIfAbsent(address, first -> new ArrayDeque<>());
        recent.removeIf(time -> !time.plus(MINUTE).isAfter(now));
        if (recent.size() >= mostPerMinute
                && holder.filter(known -> address.equals(lastAddress.get(known)))
                        .isEmpty()) {
            throw new Refusal(Refusal.Kind.TOO_OFTEN, Message.of("web.refusal.wrong-codes", mostPerMinute));
        }
        if (holder.isEmpty()) {
            recent.add(now);
            throw wrongCode();
        }
        lastAddress.put(holder.get(), address);
        return holder.get();
    }

    /** Returns the refusal of a code that nobody holds. */
    public static Refusal wrongCode() {
        return new Refusal(Refusal.Kind.NOT_SIGNED_IN, Message.of("web.refusal.wrong-code"));
    }
}
