package org.tilejudge.contest.service;

import java.time.Duration;
import java.time.Instant;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import org.tilejudge.contest.model.Entrant;
import org.tilejudge.contest.model.Refusal;
import org.tilejudge.support.LruMap;
import org.tilejudge.support.Texts;

/** Checks codes, and stops listening to an address that sends too many wrong ones. */
public final class SignInService {
    private static final Duration MINUTE = Duration.ofMinutes(1);
    private static final int MOST_REMEMBERED = 20_000;

    private final ContestContext venue;
    private final Map<String, Deque<Instant>> failures = new LruMap<>(MOST_REMEMBERED);

    /** A whole room may share an address, and one of them mustn't be able to shut out those who were in. */
    private final Map<Long, String> lastAddress = new HashMap<>();

    /** Remembers nobody yet. */
    public SignInService(ContestContext venue) {
        this.venue = venue;
    }

    /** Returns the holder of a code. */
    public synchronized Entrant admit(String code, String address) {
        Optional<Entrant> holder = venue.entrants().withCode(code);
        Instant now = venue.now();
        Deque<Instant> recent = failures.computeIfAbsent(address, first -> new ArrayDeque<>());
        recent.removeIf(time -> !time.plus(MINUTE).isAfter(now));
        int most = venue.contest().quota().wrongCodes();
        if (recent.size() >= most
                && holder.filter(known -> address.equals(lastAddress.get(known.number())))
                        .isEmpty()) {
            throw new Refusal(
                    Refusal.Kind.TOO_OFTEN,
                    "the limit is " + Texts.count(most, "wrong code") + " a minute; try again in a minute");
        }
        if (holder.isEmpty()) {
            recent.add(now);
            throw wrongCode();
        }
        lastAddress.put(holder.get().number(), address);
        return holder.get();
    }

    /** Returns the token of a new session for the holder of a code. */
    public String signIn(String code, String address) {
        admit(code, address);
        return venue.entrants().openSession(code, venue.now()).orElseThrow(SignInService::wrongCode);
    }

    private static Refusal wrongCode() {
        return new Refusal(
                Refusal.Kind.NOT_SIGNED_IN, "that code is wrong or has been revoked; check it, or ask an organiser");
    }
}
