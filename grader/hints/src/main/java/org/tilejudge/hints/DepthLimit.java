package org.tilejudge.hints;

import com.sun.source.tree.LiteralTree;
import com.sun.source.tree.Tree;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import org.tilejudge.message.Message;
import org.tilejudge.puzzle.Shape;

/**
 * Detects a low depth limit: the submission is right up to some distance and gives up just beyond, and the code has
 * that number.
 */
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
    public List<Hint> explain(Evidence evidence) {
        while (hasThreshold(evidence)
                && lost(evidence) - reached(evidence) > 1
                && evidence.scope().hasTable()) {
            int middle = (reached(evidence) + lost(evidence)) / 2;
            int known = evidence.results().size();
            evidence.probing().run(evidence.stages().between(middle, middle, 2));
            if (evidence.results().size() == known) {
                return List.of();
            }
        }
        if (!hasThreshold(evidence)) {
            return List.of();
        }
        int reached = reached(evidence);
        return limitNear(reached, evidence).stream()
                .map(place -> Hint.of(
                                Cause.DEPTH_LIMIT,
                                Message.of(
                                        "hints.evidence.depth-limit",
                                        reached,
                                        evidence.name(evidence.failures().get(0)),
                                        evidence.scope().farthest()))
                        .at(place))
                .toList();
    }

    private static boolean hasThreshold(Evidence evidence) {
        return reached(evidence) > 1
                && reached(evidence) < lost(evidence)
                && evidence.failures().stream()
                        .allMatch(seen -> seen.probe().isReachable()
                                && (seen.refuses() || seen.claims(0) || (seen.crashed() && !seen.overflowed())));
    }

    private static int reached(Evidence evidence) {
        return evidence.passes().stream()
                .filter(seen -> seen.probe().isReachable())
                .mapToInt(ProbeResult::distance)
                .max()
                .orElse(0);
    }

    private static int lost(Evidence evidence) {
        return evidence.failures().get(0).distance();
    }

    /** A cap on nodes or a full queue gives much the same answers, so there must be a number that fits the depth. */
    private static Optional<Hint.Place> limitNear(int depth, Evidence evidence) {
        int cells = Shape.of(evidence.scope().goal()).cells();
        return evidence.code()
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
