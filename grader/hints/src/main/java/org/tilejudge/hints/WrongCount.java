package org.tilejudge.hints;

import java.util.Optional;
import java.util.Set;
import org.tilejudge.formats.Answer;
import org.tilejudge.message.Message;

/** Detects a wrong count of moves: the search ends at the goal by a shortest way, and answers another number. */
final class WrongCount implements SearchDetector {

    @Override
    public Set<Symptom> symptoms() {
        return Set.of(Symptom.LONG, Symptom.WRONG);
    }

    @Override
    public Optional<Hint> explain(ProbeResult failure, SeenSearch seen) {
        if (!(failure.answer() instanceof Answer.Length) || !seen.goesForwards() || !seen.search.complete()) {
            return Optional.empty();
        }
        // The goal may be tested when it is made, and never stored.
        boolean endsThere = seen.lastTaken()
                .filter(last ->
                        last.depth() >= failure.distance() - 1 && seen.isOnAShortestPath(last.board(), last.depth()))
                .isPresent();
        // A search that has gone deeper may have a longer way to count.
        boolean staysNear =
                seen.search.taken().stream().allMatch(index -> seen.node(index).depth() <= failure.distance());
        return endsThere && staysNear && failure.distance() > 1
                ? Optional.of(Hint.of(
                        Cause.WRONG_COUNT,
                        Message.of("hints.evidence.wrong-count", seen.name(), failure.distance(), failure.quoted())))
                : Optional.empty();
    }
}
