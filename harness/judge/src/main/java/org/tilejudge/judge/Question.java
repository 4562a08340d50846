package org.tilejudge.judge;

import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;
import org.tilejudge.api.Board;
import org.tilejudge.formats.Format;
import org.tilejudge.support.Digests;

/** What a problem's inputs are, and what makes an output right. */
public sealed interface Question {
    /** Returns how boards and answers are written, if a {@code Solver} can answer. */
    Optional<Format> boardFormat();

    /** Tells whether the problem lists the tests. If not, they are found as the submission is judged. */
    default boolean hasListedTests() {
        return true;
    }

    /** Returns text that differs whenever a verdict could. */
    default String fingerprint() {
        return toString();
    }

    /**
     * Sliding puzzles, whose moves are replayed.
     *
     * @param mostMoves the longest path that is accepted, or {@code null} for any
     */
    record Puzzles(
            Format format,
            Problem.Boards boards,
            Problem.Wants wants,
            @Nullable Integer mostMoves) implements Question {
        @Override
        public Optional<Format> boardFormat() {
            return Optional.of(format);
        }
    }

    /**
     * Any exercise, whose output must have the tokens of the answer file.
     *
     * @param flags those of the package format's default validator, such as {@code float_tolerance 1e-6}
     */
    record Tokens(List<String> flags) implements Question {
        @Override
        public Optional<Format> boardFormat() {
            return Optional.empty();
        }
    }

    /** An exercise with an {@code OutputChecker} of its own. */
    record Checked(Submission checker, @Nullable Format format) implements Question {
        @Override
        public Optional<Format> boardFormat() {
            return Optional.ofNullable(format);
        }

        @Override
        public String fingerprint() {
            return checker.digest() + format;
        }
    }

    /**
     * A {@code Heuristic}, which estimates every solvable board in one test.
     *
     * @param reference the name of one of our heuristics, such as {@code manhattan}
     */
    record Estimates(Board goal, Aim aim, String reference) implements Question {

        /** What the reference is for. */
        public enum Aim {
            /** Half the score is for being admissible, and half for A*'s nodes against the reference's. */
            FEW_NODES,
            /** Its value is wanted on every board. */
            SAME_VALUES
        }

        @Override
        public Optional<Format> boardFormat() {
            return Optional.empty();
        }

        @Override
        public boolean hasListedTests() {
            return false;
        }
    }

    /**
     * The instructor's JUnit 5 tests, each run by itself.
     *
     * @param tests their sources and resources
     * @param reference the sources that they are compiled against, by path; with none, that is the submission
     * @param replaced the reference's classes that take the place of the submission's
     * @param weights by a test's method, its class, or both with a dot between; any other test has 1
     * @param seed what the kit's random boards follow from
     */
    record UnitTests(
            Submission tests,
            Map<String, String> reference,
            List<String> replaced,
            Map<String, Double> weights,
            String seed)
            implements Question {
        /** Copies what it is given. */
        public UnitTests {
            reference = Collections.unmodifiableMap(new TreeMap<>(reference));
            replaced = List.copyOf(replaced);
            weights = Collections.unmodifiableMap(new TreeMap<>(weights));
        }

        @Override
        public Optional<Format> boardFormat() {
            return Optional.empty();
        }

        @Override
        public boolean hasListedTests() {
            return false;
        }

        @Override
        public String fingerprint() {
            return Digests.ofLines(tests.digest(), reference, replaced, weights, seed);
        }
    }

    /**
     * Public classes and members that a submission must have, in one test.
     *
     * @param stubs sources that declare them, by path
     * @param forbidden classes that it must not use, or packages as in {@code java.util.concurrent.*}
     */
    record Api(Map<String, String> stubs, Extras extras, List<String> forbidden) implements Question {
        /** Whether those classes may have further public members. */
        public enum Extras {
            REFUSED,
            ALLOWED
        }

        /** Copies what it is given. */
        public Api {
            stubs = Collections.unmodifiableMap(new TreeMap<>(stubs));
            forbidden = List.copyOf(forbidden);
        }

        @Override
        public Optional<Format> boardFormat() {
            return Optional.empty();
        }

        @Override
        public boolean hasListedTests() {
            return false;
        }
    }
}
