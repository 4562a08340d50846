package org.tilejudge.contest.model;

/** How contestants are put in order. */
public enum Ranking {
    /** Most solved, then least penalty, then the earliest last solution. */
    ICPC,
    /** The best score on each problem, summed, then the fewest steps. */
    SCORE
}
