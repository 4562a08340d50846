package org.tilejudge.contest.model;

import java.time.Instant;
import org.jspecify.annotations.Nullable;

/**
 * A contestant's question, and the organisers' answer once there is one.
 *
 * @param asker their entrant's number
 * @param problem the label, or {@code null} for a question about the contest
 */
public record Clarification(
        long number,
        long asker,
        @Nullable String problem,
        Instant asked,
        String question,
        @Nullable Reply reply) {

    /** Who gets an answer. */
    public enum Recipients {
        ASKER,
        /** They see the question too, but not who asked. */
        EVERYBODY
    }

    /** An answer. */
    public record Reply(Instant time, String text, Recipients to) {}

    /** Tells whether it has been answered for everybody. */
    public boolean isPublic() {
        return reply != null && reply.to == Recipients.EVERYBODY;
    }

    /** Tells whether somebody may read it. */
    public boolean isFor(Entrant reader) {
        return reader.organises() || reader.number() == asker || isPublic();
    }
}
