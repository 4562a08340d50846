package org.tilejudge.hints;

import org.tilejudge.judge.Verdict;

/** How a board fails. One bug mostly has one symptom, so each symptom gets a search for its cause. */
enum Symptom {
    /** Whatever goes wrong on a board that is the goal already. */
    SOLVED,
    /** Whatever goes wrong on a board that can't reach the goal. */
    UNREACHABLE,
    /** A board goes wrong as the second of an input. */
    SECOND,
    LONG,
    REFUSED,
    /** Time, memory, the stack or the room for output runs out. */
    EXHAUSTED,
    /** Any other answer, or a crash. */
    WRONG;

    static Symptom of(ProbeResult failure) {
        if (failure.probe().before() != null) {
            return SECOND;
        }
        if (failure.distance() == 0 || !failure.probe().isReachable()) {
            return failure.distance() == 0 ? SOLVED : UNREACHABLE;
        }
        if (failure.exhaustedResources() || failure.hitLimit()) {
            return EXHAUSTED;
        }
        return failure.excess() > 0 ? LONG : failure.refuses() ? REFUSED : WRONG;
    }

    /** Tells whether a test could have failed in this way. */
    boolean fits(FailedTest test) {
        Verdict verdict = test.result().verdict();
        boolean isOrdinary = test.suspects().stream().anyMatch(probe -> probe.isReachable() && probe.distance() > 0);
        return switch (this) {
            case SOLVED -> test.suspects().stream().anyMatch(probe -> probe.distance() == 0);
            case UNREACHABLE ->
                verdict != Verdict.PC && test.suspects().stream().anyMatch(probe -> !probe.isReachable());
            case SECOND -> test.boards() > 1;
            case LONG -> isOrdinary && (verdict == Verdict.PC || verdict == Verdict.WA);
            case REFUSED -> isOrdinary && verdict == Verdict.WA;
            case EXHAUSTED -> isOrdinary && verdict != Verdict.PC && verdict != Verdict.WA;
            case WRONG -> isOrdinary && (verdict == Verdict.WA || verdict == Verdict.RE);
        };
    }
}
