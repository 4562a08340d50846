package org.tilejudge.hints;

import com.sun.source.tree.ClassTree;
import java.util.ArrayList;
import java.util.List;
import org.tilejudge.api.Solver;
import org.tilejudge.formats.Layout;
import org.tilejudge.formats.Notation;
import org.tilejudge.judge.Problem;
import org.tilejudge.judge.driver.SolutionDriver;
import org.tilejudge.puzzle.PatternSearch;
import org.tilejudge.puzzle.Shape;

/**
 * How to see a failure again outside the judge.
 *
 * @param junit the source of a test that fails in the same way, or empty if the program's way of being called has none
 * @param solveOptions what {@code solve} needs to draw the search, apart from the submission; empty if it can't
 */
public record Reproduction(String junit, List<String> solveOptions) {

    /** Copies the list. */
    public Reproduction {
        solveOptions = List.copyOf(solveOptions);
    }

    static Reproduction of(ProbeResult failure, Probing probing) {
        String entry = probing.prober.entry();
        Problem problem = probing.job.problem();
        boolean isSolver = probing.code()
                .all(ClassTree.class)
                .anyMatch(type -> type.tree().getImplementsClause().stream()
                                .map(ReachableCode::name)
                                .anyMatch("Solver"::equals)
                        && type.file().lines().stream().anyMatch(line -> line.contains(Solver.class.getPackageName())));
        if (probing.job.submission().sources().isEmpty() || SolutionDriver.isDriver(entry)) {
            return new Reproduction("", List.of());
        }
        List<String> options = new ArrayList<>(List.of(
                Layout.compact(failure.puzzle().start()),
                "--goal",
                Layout.compact(failure.puzzle().goal()),
                "--solver",
                entry,
                "--trace"));
        options.addAll(isSolver ? List.of() : List.of("--run", "auto"));
        JUnitSource junit = new JUnitSource(entry, failure, probing);
        return new Reproduction(
                isSolver ? junit.forASolver() : problem.run() == null ? junit.forAProgram() : "",
                failure.probe().before() == null
                                && (isSolver || problem.format().notation() != Notation.LENGTH)
                                && Shape.of(failure.puzzle().goal()).cells() <= PatternSearch.MOST_CELLS
                        ? options
                        : List.of());
    }
}
