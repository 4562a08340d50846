package org.tilejudge.contest.service;

import java.util.Optional;
import org.tilejudge.contest.model.Entrant;
import org.tilejudge.web.WrongCodeLimit;

/** Checks codes, and blocks an address that sends too many wrong ones. */
public final class SignInService {
    private final ContestContext context;

    /** It knows entrants by their numbers, since the rest of one may change. */
    private final WrongCodeLimit<Long> limit;

    /** Starts with no failures counted. */
    public SignInService(ContestContext context) {
        this.context = context;
        this.limit = new WrongCodeLimit<>(context.contest().quota().wrongCodes(), context::now);
    }

    /** Returns the holder of a code. */
    public Entrant admit(String code, String address) {
        Optional<Entrant> holder = context.entrants().withCode(code);
        limit.admit(holder.map(Entrant::number), address);
        return holder.orElseThrow();
    }

    /** Returns the token of a new session for the holder of a code. */
    public String signIn(String code, String address) {
        admit(code, address);
        return context.entrants().openSession(code, context.now()).orElseThrow(WrongCodeLimit::wrongCode);
    }
}
