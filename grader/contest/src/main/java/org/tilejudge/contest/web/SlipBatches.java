package org.tilejudge.contest.web;

import java.time.Duration;
import java.time.Instant;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import org.tilejudge.contest.model.SignInCode;
import org.tilejudge.contest.service.ContestContext;
import org.tilejudge.contest.service.RosterService;
import org.tilejudge.message.Message;
import org.tilejudge.web.Refusal;
import org.tilejudge.web.Secrets;

/** Keeps new codes in memory for a while, so that their page can be loaded again. They never reach the disk. */
final class SlipBatches {

    static final Duration KEPT = Duration.ofHours(1);

    private final ContestContext context;
    private final Deque<Batch> batches = new ArrayDeque<>();

    /** The codes of one press of a button. */
    record Batch(String id, Instant made, RosterService.Enrolled enrolled) {}

    SlipBatches(ContestContext context) {
        this.context = context;
    }

    synchronized Batch add(RosterService.Enrolled enrolled) {
        Batch batch = new Batch(Secrets.token(), context.now(), enrolled);
        batches.push(batch);
        return batch;
    }

    /** Returns those that are still kept, the latest first. */
    synchronized List<Batch> all() {
        batches.removeIf(batch -> batch.made.plus(KEPT).isBefore(context.now()));
        return List.copyOf(batches);
    }

    Batch find(String id) {
        return all().stream()
                .filter(batch -> batch.id.equals(id))
                .findFirst()
                .orElseThrow(() -> new Refusal(Refusal.Kind.NOT_FOUND, Message.of("contest.codes.gone")));
    }

    /** Returns the codes of a batch that still work, with their holders' names as they are now. */
    List<SignInCode> working(Batch batch) {
        return batch.enrolled.codes().stream()
                .flatMap(
                        issued -> context
                                .entrants()
                                .withCode(issued.code())
                                .map(holder -> new SignInCode(holder, issued.code()))
                                .stream())
                .toList();
    }
}
