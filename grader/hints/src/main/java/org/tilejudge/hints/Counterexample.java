package org.tilejudge.hints;

import org.jspecify.annotations.Nullable;
import org.tilejudge.formats.Puzzle;
import org.tilejudge.judge.Question;
import org.tilejudge.judge.TestCase;
import org.tilejudge.judge.Verdict;
import org.tilejudge.message.Message;
import org.tilejudge.support.Texts;

/**
 * An input on which a submission fails.
 *
 * @param puzzle the input's last board; it has others only where that board is right by itself
 * @param distance that board's fewest moves, or {@code null} if it can't reach the goal
 * @param output the start of what was answered
 * @param expected a right output
 */
public record Counterexample(
        Puzzle puzzle,
        @Nullable Integer distance,
        String input,
        String output,
        String expected,
        Verdict verdict,
        Message message,
        Reproduction reproduction) {
    static Counterexample of(ProbeResult failure, Probing probing) {
        Question.Puzzles asked = probing.standard.asked();
        Probe probe = failure.probe();
        TestCase test = probe.asTest(asked.format());

        return new Counterexample(
                probe.puzzle(),
                probe.isReachable() ? probe.distance() : null,
                test.input().strip(),
                Texts.clip(failure.printed(), 200),
                test.answer().strip(),
                probing.standard.verdictOf(failure.test()),
                explanation(failure, probing.standard),
                Reproduction.of(failure, probing));
    }

    private static Message explanation(ProbeResult failure, Standard standard) {
        return standard.reference() != null && failure.excess() > 0
                ? Message.of(
                        "hints.smallest.longer-than",
                        failure.distance() + failure.excess(),
                        standard.reference(),
                        standard.allowed(failure.probe()))
                : failure.test().explanation();
    }
}
