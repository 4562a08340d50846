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
import org.tilejudge.message.Message;
import org.tilejudge.support.LruMap;

/** Checks codes, and blocks an address that sends too many wrong ones. */
public final class SignInService {
    private static final Duration MINUTE = Duration.ofMinutes(1);
    private static final int MOST_REMEMBERED = 20_000;

    private final ContestContext context;
    private final Map<String, Deque<Instant>> failures = new LruMap<>(MOST_REMEMBERED);

    /** A whole room may share an address, and one of them mustn't be able to shut out those who were in. */
    private final Map<Long, String> lastAddress = new HashMap<>();

    /** Starts with no failures counted. */
    public SignInService(ContestContext context) {
        this.context = context;
    }

    /** Returns the holder of a code. */
    public synchronized Entrant admit(String code, String address) {
        Optional<Entrant> holder = context.entrants().withCode(code);
        Instant now = context.now();
        Deque<Instant> recent = failures.computeIfAbsent(address, first -> new ArrayDeque<>());
        recent.removeIf(time -> !time.plus(MINUTE).isAfter(now));
        int most = context.contest().quota().wrongCodes();
        if (recent.size() >= most
                && holder.filter(known -> address.equals(lastAddress.get(known.number())))
                        .isEmpty()) {
            throw new Refusal(Refusal.Kind.TOO_OFTEN, Message.of("contest.refusal.wrong-codes", most));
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
        return context.entrants().openSession(code, context.now()).orElseThrow(SignInService::wrongCode);
    }

    private static Refusal wrongCode() {
        return new Refusal(Refusal.Kind.NOT_SIGNED_IN, Message.of("contest.refusal.wrong-code"));
    }
}
