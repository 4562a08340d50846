package org.tilejudge.hints;

import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;
import org.tilejudge.judge.search.Search;
import org.tilejudge.message.Message;

/** Detects a goal test that fails, or whose result is lost: the search comes to the goal and goes on. */
final class GoalMissed implements SearchDetector {

    @Override
    public Set<Symptom> symptoms() {
        return Set.of(Symptom.REFUSED, Symptom.EXHAUSTED, Symptom.WRONG);
    }

    @Override
    public Optional<Hint> explain(ProbeResult failure, SeenSearch seen) {

        if (!seen.goesForwards()
                || (Symptom.of(failure) == Symptom.WRONG && !failure.crashed() && !failure.claims(0))) {
            return Optional.empty();
        }
        List<Integer> taken = seen.search.taken();
        // A depth-first search may go on to look for a shorter path, and a second search may follow the first.
        return IntStream.range(0, taken.size())
                .filter(turn -> seen.node(taken.get(turn)).board().equals(seen.goal()))
                .filter(turn -> seen.node(taken.get(turn)).fate() == Search.Fate.EXPANDED
                        || (failure.refuses() && taken.size() - turn > BugDetector.ENOUGH))
                .mapToObj(turn -> seen.hint(
                        Cause.GOAL_MISSED,
                        Message.of(
                                "hints.evidence.goal-missed",
                                seen.name(),
                                turn + 1,
                                failure.test().verdict())))
                .findFirst();
    }
}
