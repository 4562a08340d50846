package org.tilejudge.hints;

import com.sun.source.tree.BinaryTree;
import com.sun.source.tree.LiteralTree;
import com.sun.source.tree.Tree;
import java.time.Duration;
import java.util.Collections;
import java.util.List;
import java.util.Objects;
import java.util.function.ToIntFunction;
import java.util.function.UnaryOperator;
import org.tilejudge.api.Board;
import org.tilejudge.formats.Puzzle;
import org.tilejudge.message.Message;
import org.tilejudge.puzzle.BoardGenerator;
import org.tilejudge.puzzle.Shape;

/**
 * Detects a wrong parity test: the reachable boards that are refused are just those that a mistaken parity test would.
 */
final class WrongParity implements BugDetector {
    private static final Duration A_SEARCH = Duration.ofMillis(50);

    /** @param measure a number whose parity the test looks at */
    private record Test(Cause cause, String evidenceKey, ToIntFunction<Board> measure) {
        /** The test may compare with the goal, or take the usual goal's number for granted. */
        boolean fits(List<ProbeResult> results, UnaryOperator<Board> comparedWith) {
            return results.stream().allMatch(seen -> {
                int sum = measure.applyAsInt(seen.puzzle().start())
                        + measure.applyAsInt(comparedWith.apply(seen.puzzle().goal()));
                return sum % 2 == 1 ? seen.refuses() : !seen.failed();
            });
        }
    }

    @Override
    public List<Hint> explain(Evidence evidence) {
        List<ProbeResult> failures = evidence.failures();
        if (failures.size() < ENOUGH || !failures.stream().allMatch(ProbeResult::refuses)) {
            return List.of();
        }
        List<ProbeResult> reachable = evidence.results().stream()
                .filter(seen -> seen.probe().isReachable() && seen.probe().before() == null)
                .toList();
        Shape shape = Shape.of(evidence.scope().goal());
        List<Test> fitting = tests(shape).stream()
                .filter(test -> test.fits(reachable, goal -> goal) || test.fits(reachable, goal -> shape.goal()))
                .toList();
        List<Hint.Place> places = evidence.code()
                .all(Tree.class)
                .filter(node -> takesParity(node.tree()))
                .map(ReachableCode.Node::place)
                .distinct()
                .toList();
        if (fitting.size() != 1
                || places.isEmpty()
                || (evidence.passes().isEmpty() && !searchesTheOtherHalf(evidence))) {
            return List.of();
        }
        ProbeResult example = failures.get(0);
        return List.of(Hint.of(
                        fitting.get(0).cause(),
                        Message.of(
                                fitting.get(0).evidenceKey(),
                                evidence.name(example),
                                example.distance(),
                                failures.size()))
                .at(places.size() == 1 ? places.get(0) : null));
    }

    private static List<Test> tests(Shape shape) {
        ToIntFunction<Board> row = board -> board.blank() / shape.columns();
        ToIntFunction<Board> right = board -> inversions(board) + (shape.columns() + 1) * row.applyAsInt(board);
        return List.of(
                new Test(
                        Cause.PARITY_WITH_BLANK,
                        "hints.evidence.parity-with-blank",
                        board -> right.applyAsInt(board) + board.blank()),
                new Test(
                        Cause.PARITY_ROW,
                        "hints.evidence.parity-row",
                        board -> right.applyAsInt(board) + row.applyAsInt(board)),
                new Test(Cause.PARITY_ASSUMED_EVEN, "hints.evidence.parity-odd-goal", right));
    }

    /** Where all boards are refused, the test is to blame only if it lets those of the other parity through. */
    private static boolean searchesTheOtherHalf(Evidence evidence) {
        Board goal = evidence.scope().goal();
        Duration refusal = Collections.min(evidence.failures().stream()
                .map(failure -> failure.test().cpu())
                .toList());
        Duration longer = refusal.multipliedBy(5).plus(A_SEARCH);
        return evidence
                .probing()
                .control(List.of(new Probe(new Puzzle(new BoardGenerator(goal, 1).unreachable(), goal), null, null)))
                .stream()
                .anyMatch(seen -> seen.exhaustedResources() || seen.test().cpu().compareTo(longer) > 0);
    }

    private static int inversions(Board board) {
        int[] tiles = board.tiles();
        int count = 0;
        for (int later = 1; later < tiles.length; later++) {
            for (int earlier = 0; earlier < later; earlier++) {
                count += tiles[later] != 0 && tiles[earlier] > tiles[later] ? 1 : 0;
            }
        }
        return count;
    }

    private static boolean takesParity(Tree tree) {
        return tree.getKind() == Tree.Kind.XOR_ASSIGNMENT
                || (tree instanceof BinaryTree operation
                        && operation.getRightOperand() instanceof LiteralTree literal
                        && ((tree.getKind() == Tree.Kind.REMAINDER && Objects.equals(literal.getValue(), 2))
                                || (tree.getKind() == Tree.Kind.AND && Objects.equals(literal.getValue(), 1))));
    }
}
