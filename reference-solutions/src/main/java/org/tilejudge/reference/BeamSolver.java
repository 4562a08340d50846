package org.tilejudge.reference;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import org.tilejudge.api.Move;

/**
 * Beam search: breadth first, but each layer keeps only the boards that the heuristic likes best. The time grows with
 * the length of the path and no faster, so it solves any 4x4 board at once. The path is short, and often not the
 * shortest. Takes boards of up to sixteen cells.
 */
public final class BeamSolver extends SearchSolver {
    private static final int WIDTH = 2000;

    public BeamSolver() {
        super("beam", Shapes.UP_TO_SIXTEEN_CELLS);
    }

    @Override
    List<Move> search(PackedPuzzle puzzle, Reporter reporter) {
        // A beam can die out among boards that it has seen.
        for (int width = WIDTH; ; width *= 2) {
            Optional<List<Move>> moves = search(puzzle, width, reporter);
            if (moves.isPresent()) {
                return moves.get();
            }
        }
    }

    private static Optional<List<Move>> search(PackedPuzzle puzzle, int width, Reporter reporter) {
        Estimator estimator = Estimator.of(new LinearConflictHeuristic(), puzzle);
        BestDepths seen = new BestDepths();
        List<Node> beam = List.of(new Node.Root(puzzle.start(), 0, estimator.estimate(puzzle.start())));
        reporter.generated(puzzle.start(), 0, beam.get(0).f());
        seen.improve(puzzle.start(), 0);
        int made = 0;
        for (int depth = 1; !beam.isEmpty(); depth++) {
            // Only the goal has the estimate 0, so it sorts first.
            if (beam.get(0).state() == puzzle.goal()) {
                return Optional.of(beam.get(0).path());
            }
            List<Node> layer = new ArrayList<>();
            for (Node node : beam) {
                reporter.expanded(node.state(), node.depth());
                for (Step step : puzzle.grid().steps(node.state())) {
                    long child = step.apply(node.state());
                    if (seen.improve(child, depth)) {
                        int f = depth + estimator.after(node.state(), node.f() - node.depth(), step);
                        reporter.generated(child, depth, f);
                        layer.add(new Node.Child(child, depth, f, ++made, node, step.move()));
                    }
                }
            }
            layer.sort(Comparator.comparingInt(Node::f));
            beam = layer.subList(0, Math.min(width, layer.size()));
        }
        return Optional.empty();
    }
}
