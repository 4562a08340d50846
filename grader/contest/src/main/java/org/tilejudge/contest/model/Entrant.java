package org.tilejudge.contest.model;

/**
 * Somebody in a contest.
 *
 * @param number ours, and the only one of their ids that others see
 * @param id the roster's, or a reference's name
 * @param admitted whether they have a code
 */
public record Entrant(long number, Role role, String id, String name, boolean admitted, boolean disqualified) {
    /** What they are there for. */
    public enum Role {
        CONTESTANT,
        /** May submit at any time, to try the problems out, and is never on the board. */
        ORGANISER,
        /** One of our solvers, on the board without a rank. */
        PACE_SETTER
    }

    /** Tells whether they run the contest. */
    public boolean organises() {
        return role == Role.ORGANISER;
    }
}
