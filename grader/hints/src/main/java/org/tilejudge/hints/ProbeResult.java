package org.tilejudge.hints;

import static java.util.Objects.requireNonNullElse;

import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.tilejudge.api.Move;
import org.tilejudge.formats.Answer;
import org.tilejudge.formats.Format;
import org.tilejudge.formats.Letters;
import org.tilejudge.formats.Notation;
import org.tilejudge.formats.Puzzle;
import org.tilejudge.formats.Replay;
import org.tilejudge.judge.Mistake;
import org.tilejudge.judge.TestResult;
import org.tilejudge.judge.Verdict;
import org.tilejudge.judge.reason.Reasons;
import org.tilejudge.support.Texts;

/**
 * What a submission did with one probe.
 *
 * @param failed whether the problem would take points off for it
 * @param answer {@code null} unless it ended with one legible answer
 */
record ProbeResult(
        Probe probe,
        TestResult test,
        boolean failed,
        @Nullable Answer answer) {

    static ProbeResult of(Probe probe, TestResult test, Standard standard) {
        boolean ended = test.verdict().passed() || test.verdict() == Verdict.WA;
        return new ProbeResult(
                probe,
                test,
                standard.isMissedBy(probe, test),
                ended && probe.before() == null ? read(test, standard.asked().format()) : null);
    }

    Puzzle puzzle() {
        return probe.puzzle();
    }

    int distance() {
        return probe.distance();
    }

    /** Returns the output, or else the moves of a {@code Solver} that were too wrong to be printed. */
    String printed() {
        Mistake mistake = test.mistake();
        return test.answers().isBlank() && mistake != null
                ? requireNonNullElse(mistake.answer(), "")
                : test.answers().strip();
    }

    /** Returns the output as it fits in a sentence. */
    String quoted() {
        return '"' + Texts.clip(printed().replaceAll("\\s*\\R\\s*", " / "), 50) + '"';
    }

    Optional<List<Move>> moves() {
        return answer instanceof Answer.Moves path ? Optional.of(path.moves()) : Optional.empty();
    }

    boolean claims(int length) {
        return answer instanceof Answer.Length count
                ? count.length() == length
                : moves().filter(path -> path.size() == length).isPresent();
    }

    /** Returns by how much a valid path, or a length that one could have, is too long. Otherwise it is 0. */
    int excess() {
        if (test.lengths() != null) {
            return probe.before() == null
                    ? test.lengths().moves() - test.lengths().optimal()
                    : 0;
        }
        // Such a path is wrong only by the problem's limit on moves.
        if (answer instanceof Answer.Moves path
                && Replay.of(puzzle(), path.moves()).solves()) {
            return path.moves().size() - distance();
        }
        int over = answer instanceof Answer.Length count ? count.length() - distance() : 0;
        return over > 0 && over % 2 == 0 ? over : 0;
    }

    boolean refuses() {
        return answer instanceof Answer.Unreachable;
    }

    boolean hitLimit() {
        return Set.of(Verdict.TLE, Verdict.MLE, Verdict.OLE).contains(test.verdict());
    }

    boolean crashed() {
        return test.verdict() == Verdict.RE;
    }

    boolean overflowed() {
        return Reasons.thrown(test)
                .filter(thrown -> thrown.type().equals(StackOverflowError.class.getSimpleName()))
                .isPresent();
    }

    /** Tells whether its search went on until time, memory or the stack ran out. */
    boolean exhaustedResources() {
        return test.verdict() == Verdict.TLE || test.verdict() == Verdict.MLE || overflowed();
    }

    private static @Nullable Answer read(TestResult test, Format format) {
        Mistake mistake = test.mistake();
        List<String> lines =
                test.answers().lines().filter(line -> !line.isBlank()).toList();
        try {
            if (format.notation() == Notation.LENGTH && mistake != null && mistake.stop() != null) {
                return new Answer.Moves(Letters.read(requireNonNullElse(mistake.answer(), "")));
            }
            return lines.size() > 1 ? null : format.readAnswer(String.join("", lines));
        } catch (IllegalArgumentException illegible) {
            return null;
        }
    }
}
