package org.tilejudge.hints;

import com.sun.source.tree.ExpressionTree;
import com.sun.source.tree.LiteralTree;
import com.sun.source.tree.NewArrayTree;
import java.util.List;
import java.util.Optional;
import org.tilejudge.message.Message;

/**
 * Detects a missing or broken visited set where the search isn't seen: it exceeds its limits, and nothing in the code
 * can tell that a board has been seen before.
 */
final class NoVisitedSet implements BugDetector {
    /** An array with more cells than this could have one for each board. */
    private static final int SMALL_ARRAY = 100;

    @Override
    public List<Hint> explain(Evidence evidence) {
        ProbeResult example = evidence.failures().get(0);
        // Otherwise it may be any endless loop.
        boolean searches =
                evidence.passes().size() >= ENOUGH || example.overflowed() || usedMuchMemory(example, evidence);
        if (!searches
                || !evidence.failures().stream()
                        .allMatch(seen ->
                                seen.exhaustedResources() && seen.probe().isReachable())) {
            return List.of();
        }
        ReachableCode code = evidence.code();
        List<CollectionVariable> variables = CollectionVariable.all(code);
        Optional<Hint> flaw = unequalKeys(example, evidence.probing());
        if (flaw.isPresent()) {
            return List.of(flaw.get());
        }
        Optional<Hint.Place> search =
                mayRemember(code, variables) ? Optional.empty() : blindSearch(example, variables, evidence);
        return search.stream()
                .map(place -> Hint.of(
                                Cause.NO_VISITED_SET,
                                Message.of(
                                        "hints.evidence.no-visited-set",
                                        evidence.probing().ending(example)))
                        .at(place))
                .toList();
    }

    /** Returns the flaw in the source that makes two equal boards different keys. */
    static Optional<Hint> unequalKeys(ProbeResult example, Probing probing) {
        return new UnequalKeys(probing.code())
                .flawOf(CollectionVariable.all(probing.code()))
                .map(found -> Hint.of(
                                found.cause(), Message.of(found.evidenceKey(), probing.ending(example), found.name()))
                        .at(found.place()));
    }

    /** A depth-first search with a limit needs no memory, so one is to blame only if its stack has no end. */
    private static Optional<Hint.Place> blindSearch(
            ProbeResult example, List<CollectionVariable> variables, Evidence evidence) {
        Optional<Hint.Place> recursion = evidence.code().branchingRecursion();
        if (recursion.isPresent()) {
            return recursion.filter(place -> example.overflowed());
        }
        return variables.stream()
                .filter(variable -> variable.takesNewest().isEmpty() || usedMuchMemory(example, evidence))
                .flatMap(variable -> variable.feedsASearch().stream())
                .findFirst();
    }

    private static boolean usedMuchMemory(ProbeResult example, Evidence evidence) {
        return 4 * example.test().memory().bytes()
                > evidence.job().problem().limits().memory().bytes();
    }

    private static boolean mayRemember(ReachableCode code, List<CollectionVariable> variables) {
        return variables.stream().anyMatch(CollectionVariable::mayRemember)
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
