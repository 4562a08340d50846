package org.tilejudge.reference;

/** A heuristic that has been prepared for one goal and works on packed states. */
interface Estimator {

    int estimate(long state);
}
