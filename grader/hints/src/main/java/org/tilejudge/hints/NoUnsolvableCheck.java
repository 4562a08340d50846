package org.tilejudge.hints;

import java.util.List;

/** Every reachable board is right, and no unreachable one is. */
final class NoUnsolvableCheck implements BugDetector {
    @Override
    public List<Hint> explain(Evidence inquiry) {
        if (inquiry.passes().size() < ENOUGH
                || !inquiry.sightings().stream()
                        .allMatch(seen -> seen.probe().isReachable() ? !seen.failed() : misses(seen))) {
            return List.of();
        }
        ProbeResult example = inquiry.failures().get(0);
        return List.of(Hint.of(
                Cause.NO_UNREACHABLE_CHECK,
                "It is right on all {#0} reachable boards that were tried, but gets {1} on {2}, where the"
                        + " answer is {3}.",
                inquiry.passes().size(),
                example.test().verdict(),
                inquiry.name(example),
                inquiry.format().unreachable()));
    }

    /** Other words for "no path", or a null for it, show that it has noticed. */
    private static boolean misses(ProbeResult seen) {
        return seen.failed()
                && (seen.ranAway()
                        || seen.answer() != null
                        || (seen.crashed() && !seen.test().trace().isEmpty()));
    }
}
