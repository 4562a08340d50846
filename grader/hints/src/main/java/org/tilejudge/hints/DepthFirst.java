package org.tilejudge.hints;

import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.tilejudge.message.Message;

/**
 * Detects depth-first search: the paths are valid but long even from boards next to the goal, and the code takes the
 * newest board first.
 */
final class DepthFirst implements BugDetector {
    private static final int NEXT_TO_THE_GOAL = 4;
    private static final int A_LONG_WAY_ROUND = 6;

    @Override
    public List<Hint> explain(Evidence evidence) {
        Optional<ProbeResult> wandering = evidence.results().stream()
                .filter(seen -> seen.distance() <= NEXT_TO_THE_GOAL && seen.excess() >= A_LONG_WAY_ROUND)
                .findFirst();
        List<ProbeResult> failures = evidence.failures();
        // The same excess on every board is padding, not a search.
        boolean varies = evidence.results().stream()
                        .map(ProbeResult::excess)
                        .filter(excess -> excess > 0)
                        .distinct()
                        .count()
                > 1;
        if (wandering.isEmpty()
                || !varies
                || !failures.stream().allMatch(seen -> seen.excess() > 0 || seen.exhaustedResources())
                || failures.stream().allMatch(ProbeResult::hitLimit)
                || evidence.code().mentions("PriorityQueue")) {
            return List.of();
        }
        ProbeResult example = wandering.get();
        Stream<Hint.Place> stacks =
                CollectionVariable.all(evidence.code()).stream().flatMap(variable -> variable.takesNewest().stream());
        return Stream.concat(stacks, evidence.code().branchingRecursion().stream())
                .limit(1)
                .map(place -> Hint.of(
                                Cause.DEPTH_FIRST,
                                Message.of(
                                        "hints.evidence.depth-first",
                                        evidence.name(example),
                                        example.distance(),
                                        example.distance() + example.excess()))
                        .at(place))
                .toList();
    }
}
