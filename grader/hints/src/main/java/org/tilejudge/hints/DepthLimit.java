package org.tilejudge.hints;

import com.sun.source.tree.LiteralTree;
import com.sun.source.tree.Tree;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import org.tilejudge.puzzle.Shape;

/** It is right up to some distance and gives up just beyond, and the code has that number. */
final class DepthLimit implements BugDetector {
    private static final Pattern NAMES_A_LIMIT = Pattern.compile("(?i)depth|limit|bound|max");
    private static final Set<Tree.Kind> USES = Set.of(
            Tree.Kind.VARIABLE,
            Tree.Kind.ASSIGNMENT,
            Tree.Kind.NEW_ARRAY,
            Tree.Kind.METHOD_INVOCATION,
            Tree.Kind.EQUAL_TO,
            Tree.Kind.LESS_THAN,
            Tree.Kind.LESS_THAN_EQUAL,
            Tree.Kind.GREATER_THAN,
            Tree.Kind.GREATER_THAN_EQUAL);

    @Override
    public List<Hint> explain(Evidence inquiry) {
        while (hasThreshold(inquiry)
                && lost(inquiry) - reached(inquiry) > 1
                && inquiry.scope().hasTable()) {
            int middle = (reached(inquiry) + lost(inquiry)) / 2;
            int known = inquiry.sightings().size();
            inquiry.run(inquiry.ladder().between(middle, middle, 2));
            if (inquiry.sightings().size() == known) {
                return List.of();
            }
        }
        if (!hasThreshold(inquiry)) {
            return List.of();
        }
        int reached = reached(inquiry);
        return limitNear(reached, inquiry).stream()
                .map(place -> Hint.of(
                                Cause.DEPTH_LIMIT,
                                "It solves every board tried up to distance {#0}, and none beyond, such as"
                                        + " {1}. Boards here take up to {#2} moves.",
                                reached,
                                inquiry.name(inquiry.failures().get(0)),
                                inquiry.scope().farthest())
                        .at(place))
                .toList();
    }

    private static boolean hasThreshold(Evidence inquiry) {
        return reached(inquiry) > 1
                && reached(inquiry) < lost(inquiry)
                && inquiry.failures().stream()
                        .allMatch(seen -> seen.probe().isReachable()
                                && (seen.refuses() || seen.claims(0) || (seen.crashed() && !seen.overflowed())));
    }

    private static int reached(Evidence inquiry) {
        return inquiry.passes().stream()
                .filter(seen -> seen.probe().isReachable())
                .mapToInt(ProbeResult::distance)
                .max()
                .orElse(0);
    }

    private static int lost(Evidence inquiry) {
        return inquiry.failures().get(0).distance();
    }

    /** A cap on nodes or a full queue gives much the same answers, so there must be a number that fits the depth. */
    private static Optional<Hint.Place> limitNear(int depth, Evidence inquiry) {
        int cells = Shape.of(inquiry.scope().goal()).cells();
        return inquiry.code()
                .all(LiteralTree.class)
                .filter(node -> node.tree().getValue() instanceof Integer value
                        && Math.abs(value - depth) <= 1
                        && USES.contains(node.parent().getKind())
                        && (value > cells + 1
                                || NAMES_A_LIMIT.matcher(node.place().code()).find()))
                .map(ReachableCode.Node::place)
                .findFirst();
    }
}
