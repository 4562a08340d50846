package org.tilejudge.contest.model;

/**
 * A contestant, an organiser or a pace-setter.
 *
 * @param number the database's key, and the only id that others see
 * @param id the roster's, or a reference's name
 * @param admitted whether they have a code
 */
public record Entrant(long number, Role role, String id, String name, boolean admitted, boolean disqualified) {
    /** An entrant's role in the contest. */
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
