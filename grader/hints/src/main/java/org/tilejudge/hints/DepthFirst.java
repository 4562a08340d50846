package org.tilejudge.hints;

import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** Its paths are valid but wander even from boards next to the goal, and the code takes the newest board first. */
final class DepthFirst implements BugDetector {
    private static final int NEXT_TO_THE_GOAL = 4;
    private static final int A_LONG_WAY_ROUND = 6;

    @Override
    public List<Hint> explain(Evidence inquiry) {
        Optional<ProbeResult> wandering = inquiry.sightings().stream()
                .filter(seen -> seen.distance() <= NEXT_TO_THE_GOAL && seen.excess() >= A_LONG_WAY_ROUND)
                .findFirst();
        List<ProbeResult> failures = inquiry.failures();
        // The same excess on every board is padding, not a search.
        boolean varies = inquiry.sightings().stream()
                        .map(ProbeResult::excess)
                        .filter(excess -> excess > 0)
                        .distinct()
                        .count()
                > 1;
        if (wandering.isEmpty()
                || !varies
                || !failures.stream().allMatch(seen -> seen.excess() > 0 || seen.ranAway())
                || failures.stream().allMatch(ProbeResult::hitLimit)
                || inquiry.code().mentions("PriorityQueue")) {
            return List.of();
        }
        ProbeResult example = wandering.get();
        Stream<Hint.Place> stacks =
                CollectionVariable.all(inquiry.code()).stream().flatMap(holder -> holder.takesNewest().stream());
        return Stream.concat(stacks, inquiry.code().branchingRecursion().stream())
                .limit(1)
                .map(place -> Hint.of(
                                Cause.DEPTH_FIRST,
                                "From {0}, at distance {#1}, it takes {#2} moves. This line goes on with"
                                        + " the newest board.",
                                inquiry.name(example),
                                example.distance(),
                                example.distance() + example.excess())
                        .at(place))
                .toList();
    }
}
