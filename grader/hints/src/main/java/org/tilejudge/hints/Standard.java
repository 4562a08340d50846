package org.tilejudge.hints;

import static java.util.Objects.requireNonNullElse;

import java.util.List;
import org.jspecify.annotations.Nullable;
import org.tilejudge.judge.Problem;
import org.tilejudge.judge.Question;
import org.tilejudge.judge.TestResult;
import org.tilejudge.judge.Verdict;
import org.tilejudge.judge.reference.LoadedReferences;

/**
 * What an answer must be to earn all.
 *
 * @param reference the solver whose paths are short enough, though they may not be shortest, or {@code null}
 */
record Standard(Question.Puzzles asked, @Nullable String reference) {

    /** Returns the most moves that lose nothing on a board that can reach its goal. */
    int allowed(Probe probe) {
        if (reference != null) {
            return LoadedReferences.moves(reference, List.of(probe.puzzle()));
        }
        return asked.wants() == Problem.Wants.ANY
                ? requireNonNullElse(asked.mostMoves(), Integer.MAX_VALUE)
                : probe.distance();
    }

    /** Takes the result of a run in which a longer path was PC, whatever the problem makes of that. */
    boolean isMissedBy(Probe probe, TestResult test) {
        if (test.verdict() != Verdict.PC || test.lengths() == null) {
            return test.verdict() != Verdict.AC;
        }
        return test.lengths().moves() > (long) allowed(probe) + (probe.before() == null ? 0 : allowed(probe.before()));
    }

    /** Returns the verdict that the problem gives for a run in which a longer path was PC. */
    Verdict verdictOf(TestResult test) {
        return test.verdict() == Verdict.PC && asked.wants() == Problem.Wants.SHORTEST ? Verdict.WA : test.verdict();
    }

    /** Tells whether any path but a shortest one loses points. */
    boolean wantsShortest() {
        return reference == null && asked.wants() != Problem.Wants.ANY;
    }
}
