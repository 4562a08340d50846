package org.tilejudge.hints;

import java.util.List;
import org.tilejudge.message.Message;

/** Detects a missing parity test: every reachable board is right, and no unreachable one is. */
final class NoUnsolvableCheck implements BugDetector {
    @Override
    public List<Hint> explain(Evidence evidence) {
        if (evidence.passes().size() < ENOUGH
                || !evidence.results().stream()
                        .allMatch(seen -> seen.probe().isReachable() ? !seen.failed() : misses(seen))) {
            return List.of();
        }
        ProbeResult example = evidence.failures().get(0);
        return List.of(Hint.of(
                Cause.NO_UNREACHABLE_CHECK,
                Message.of(
                        "hints.evidence.unreachable",
                        evidence.passes().size(),
                        example.test().verdict(),
                        evidence.name(example),
                        evidence.format().unreachable())));
    }

    /** Other words for "no path", or a null for it, show that it has noticed. */
    private static boolean misses(ProbeResult seen) {
        return seen.failed()
                && (seen.exhaustedResources()
                        || seen.answer() != null
                        || (seen.crashed() && !seen.test().trace().isEmpty()));
    }
}
