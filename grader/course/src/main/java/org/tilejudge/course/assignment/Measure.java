package org.tilejudge.course.assignment;

import static java.util.Objects.requireNonNull;

import java.util.OptionalDouble;
import org.tilejudge.judge.TestCase;
import org.tilejudge.judge.TestResult;

/** What a passed test earns, from 0 to 1. */
public sealed interface Measure {
    /** Returns the share that this result of this test earns, or nothing if that could not be found out. */
    OptionalDouble share(TestCase test, TestResult passed);

    /** Any right answer earns all. */
    record Correctness() implements Measure {
        @Override
        public OptionalDouble share(TestCase test, TestResult passed) {
            return OptionalDouble.of(1);
        }
    }

    /** The judge's own score: the optimal length over the answer's. */
    record Optimality() implements Measure {
        @Override
        public OptionalDouble share(TestCase test, TestResult passed) {
            return OptionalDouble.of(passed.score());
        }
    }

    /** Steps against a reference's. The score is a factor, or a quick and long path would beat a shortest one. */
    record Efficiency(String reference) implements Measure {
        @Override
        public OptionalDouble share(TestCase test, TestResult passed) {
            Double efficiency = passed.effort().efficiency();
            return efficiency == null ? OptionalDouble.empty() : OptionalDouble.of(efficiency * passed.score());
        }
    }

    /** A reference's length earns all, although it may not be optimal. */
    record Match(String reference) implements Measure {
        @Override
        public OptionalDouble share(TestCase test, TestResult passed) {
            int moves = requireNonNull(passed.lengths()).moves();
            int allowed = requireNonNull(test.referenceMoves().get(reference));
            return OptionalDouble.of(moves <= allowed ? 1 : (double) allowed / moves);
        }
    }
}
