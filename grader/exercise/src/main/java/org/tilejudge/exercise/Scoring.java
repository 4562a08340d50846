package org.tilejudge.exercise;

import static java.util.Objects.requireNonNull;

import java.util.Map;
import java.util.OptionalDouble;
import org.tilejudge.judge.Problem;
import org.tilejudge.judge.TestCase;
import org.tilejudge.judge.TestResult;
import org.tilejudge.judge.reference.LoadedReferences;
import org.tilejudge.puzzle.ShortestPaths;

/** What a passed test earns, from 0 to 1. */
public sealed interface Scoring {
    /** Returns the share that one of a problem's tests earns, or nothing if that could not be found out. */
    OptionalDouble share(Problem problem, TestResult passed);

    /** Any right answer earns all. */
    record Correctness() implements Scoring {
        @Override
        public OptionalDouble share(Problem problem, TestResult passed) {
            return OptionalDouble.of(1);
        }
    }

    /** The judge's own score, which for a path is the optimal length over its own. */
    record Optimality() implements Scoring {
        @Override
        public OptionalDouble share(Problem problem, TestResult passed) {
            return OptionalDouble.of(passed.score());
        }
    }

    /** Steps against a reference's. The score is a factor, or a quick and long path would beat a shortest one. */
    record Efficiency(String reference) implements Scoring {

        /** Takes breadth-first search as the reference, or beam search where that could not finish. */
        public static Efficiency usualFor(Problem problem) {
            return new Efficiency(
                    problem.question()
                                    .boardFormat()
                                    .filter(format -> !ShortestPaths.hasTable(format.goal()))
                                    .isPresent()
                            ? "beam"
                            : "bfs");
        }

        @Override
        public OptionalDouble share(Problem problem, TestResult passed) {
            Double efficiency = passed.effort().efficiency();
            return efficiency == null ? OptionalDouble.empty() : OptionalDouble.of(efficiency * passed.score());
        }
    }

    /** A reference's length earns all, although it may not be optimal. */
    record Match(String reference) implements Scoring {
        /** Returns a problem whose tests have the reference's moves on record. */
        Problem recordedIn(Problem problem) {
            return problem.withTests(problem.tests().stream()
                    .map(test -> {
                        int moves = LoadedReferences.moves(
                                reference, problem.format().readInput(test.input()));
                        return new TestCase(
                                test.name(), test.input(), test.answer(), test.weight(), Map.of(reference, moves));
                    })
                    .toList());
        }

        @Override
        public OptionalDouble share(Problem problem, TestResult passed) {
            int moves = requireNonNull(passed.lengths()).moves();
            TestCase test = problem.tests().stream()
                    .filter(each -> each.name().equals(passed.name()))
                    .findFirst()
                    .orElseThrow();
            int allowed = requireNonNull(test.referenceMoves().get(reference));
            return OptionalDouble.of(moves <= allowed ? 1 : (double) allowed / moves);
        }
    }
}
