package org.tilejudge.hints;

import com.sun.source.tree.ExpressionTree;
import com.sun.source.tree.LiteralTree;
import com.sun.source.tree.NewArrayTree;
import java.util.List;
import java.util.Optional;

/** The search outgrows its limits, and nothing in the code can tell that a board has been seen before. */
final class NoVisitedSet implements BugDetector {
    /** An array with more cells than this could have one for each board. */
    private static final int SMALL_ARRAY = 100;

    @Override
    public List<Hint> explain(Evidence inquiry) {
        ProbeResult example = inquiry.failures().get(0);
        // Otherwise it may be any endless loop.
        boolean searches = inquiry.passes().size() >= ENOUGH || example.overflowed() || swelled(example, inquiry);
        if (!searches
                || !inquiry.failures().stream()
                        .allMatch(seen -> seen.ranAway() && seen.probe().isReachable())) {
            return List.of();
        }
        ReachableCode code = inquiry.code();
        List<CollectionVariable> holders = CollectionVariable.all(code);
        Optional<UnequalKeys.Flaw> flaw = new UnequalKeys(code).flawOf(holders);
        if (flaw.isPresent()) {
            UnequalKeys.Flaw found = flaw.get();
            return List.of(Hint.of(
                            found.cause(),
                            found.evidence(),
                            inquiry.name(example),
                            example.distance(),
                            example.test().verdict(),
                            found.name())
                    .at(found.place()));
        }
        Optional<Hint.Place> search =
                mayRemember(code, holders) ? Optional.empty() : blindSearch(example, holders, inquiry);
        return search.stream()
                .map(place -> Hint.of(
                                Cause.NO_VISITED_SET,
                                "On {0}, at distance {#1}, it gets {2}. This line goes on to a board, and"
                                        + " nothing remembers the boards that were seen.",
                                inquiry.name(example),
                                example.distance(),
                                example.test().verdict())
                        .at(place))
                .toList();
    }

    /** A depth-first search with a limit needs no memory, so one is to blame only if its stack has no end. */
    private static Optional<Hint.Place> blindSearch(
            ProbeResult example, List<CollectionVariable> holders, Evidence inquiry) {
        Optional<Hint.Place> recursion = inquiry.code().branchingRecursion();
        if (recursion.isPresent()) {
            return recursion.filter(place -> example.overflowed());
        }
        return holders.stream()
                .filter(holder -> holder.takesNewest().isEmpty() || swelled(example, inquiry))
                .flatMap(holder -> holder.feedsASearch().stream())
                .findFirst();
    }

    private static boolean swelled(ProbeResult example, Evidence inquiry) {
        return 4 * example.test().memory().bytes()
                > inquiry.job().problem().limits().memory().bytes();
    }

    private static boolean mayRemember(ReachableCode code, List<CollectionVariable> holders) {
        return holders.stream().anyMatch(CollectionVariable::mayRemember)
                || code.mentions("BitSet")
                || code.all(NewArrayTree.class)
                        .anyMatch(
                                array -> !array.tree().getDimensions().stream().allMatch(NoVisitedSet::isSmall));
    }

    private static boolean isSmall(ExpressionTree size) {
        return size instanceof LiteralTree literal
                ? literal.getValue() instanceof Integer cells && cells <= SMALL_ARRAY
                : ReachableCode.name(size).equals("length");
    }
}
