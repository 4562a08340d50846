package org.tilejudge.lab.diagnosis;

import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import com.sun.source.tree.ExpressionTree;
import com.sun.source.tree.LiteralTree;
import com.sun.source.tree.NewArrayTree;
/** The search outgrows its limits, and nothing in the code can tell that a board has been seen before. */
final class Repetition implements Theory {
    /** An array with more cells than this could have one for each board. */
    private static final int SMALL_ARRAY = 100;

    @Override
    public List<Hint> explain(Inquiry inquiry) {
        Sighting example = inquiry.failures().get(0);
        // Otherwise it may be any endless loop.
        boolean searches = inquiry.passes().size() >= ENOUGH
                || example.overflowed()
                || 4 * example.test().memory().bytes() > inquiry.job().problem().limits().memory().bytes();
        if (!searches || !inquiry.failures().stream().allMatch(seen -> seen.ranAway() && seen.probe().isReachable())) {
            return List.of();
        }
        Code code = inquiry.code();
        List<Holder> holders = Holder.all(code);
        Optional<Keys.Flaw> flaw = new Keys(code).flawOf(holders);
        if (flaw.isPresent()) {
            Keys.Flaw found = flaw.get();
            return List.of(Hint.of(found.cause(), found.evidence(), inquiry.name(example), example.distance(), example.test().verdict(), found.name())
                    .at(found.place()));
        }
        if (mayRemember(code, holders)) {
            return List.of();
        }
        // Recursion with a depth limit needs no memory, so it is to blame only when it has no end.
        Stream<Hint.Place> search = example.overflowed()
                ? code.branchingRecursion().stream()
                : holders.stream().flatMap(holder -> holder.feedsASearch().stream());
        return search.limit(1)
                .map(place -> Hint.of(
                                Cause.NO_VISITED_SET,
                                "On {0}, at distance {#1}, it gets {2}. This line goes on to a board, and nothing checks whether that was seen before.",
                                inquiry.name(example),
                                example.distance(),
                                example.test().verdict())
                        .at(place))
                .toList();
    }

    private static boolean mayRemember(Code code, List<Holder> holders) {
        return holders.stream().anyMatch(Holder::mayRemember)
                || code.mentions("BitSet")
                || code.all(NewArrayTree.class).anyMatch(array -> !array.tree().getDimensions().stream().allMatch(Repetition::isSmall));
    }

    private static boolean isSmall(ExpressionTree size) {
        return size instanceof LiteralTree literal
                ? literal.getValue() instanceof Integer cells && cells <= SMALL_ARRAY
                : Code.name(size).equals("length");
    }
}
