package org.tilejudge.hints;

import static java.util.Objects.requireNonNull;

import java.util.List;
import java.util.regex.Pattern;
import org.tilejudge.judge.Limits;
import org.tilejudge.judge.Mistake;
import org.tilejudge.judge.TestResult;
import org.tilejudge.judge.Verdict;
import org.tilejudge.judge.reason.Reasons;
import org.tilejudge.message.Message;

/** Detects state that isn't reset: boards that are right alone go wrong as the second of an input. */
final class LeftOverState implements BugDetector {
    /** The JDK's exceptions and classes that show in a crash on reading the input. */
    private static final Pattern MISREAD =
            Pattern.compile("InputMismatch|NumberFormat|StringIndexOutOfBounds|Scanner|Tokenizer");

    @Override
    public List<Hint> explain(Evidence evidence) {
        List<ProbeResult> failures = evidence.failures();
        if (failures.stream().anyMatch(failure -> failure.probe().before() == null)) {
            return List.of();
        }
        ProbeResult example = failures.get(0);
        String first =
                evidence.probing().name(requireNonNull(example.probe().before()).puzzle());
        if (failures.size() >= ENOUGH && failures.stream().allMatch(LeftOverState::lacksSecondAnswer)) {
            return List.of(Hint.of(
                    Cause.ONE_BOARD_ONLY,
                    Message.of("hints.evidence.one-board-only", first, evidence.name(example), example.quoted())));
        }
        // A randomised solver may fail once by chance.
        boolean repeats = failures.size() > 1 || example.hitLimit();
        if (!repeats || !failures.stream().allMatch(failure -> blamesTheFirst(failure, evidence))) {
            return List.of();
        }
        List<CollectionVariable> kept = CollectionVariable.all(evidence.code()).stream()
                .filter(CollectionVariable::isNeverEmptied)
                .toList();
        return List.of(Hint.of(
                        Cause.LEFTOVER_STATE,
                        Message.of("hints.evidence.leftover-state", evidence.name(example), first))
                .at(kept.size() == 1 ? kept.get(0).declaration().place() : null));
    }

    private static boolean lacksSecondAnswer(ProbeResult failure) {
        Mistake mistake = failure.test().mistake();
        return failure.test().verdict() == Verdict.WA
                && mistake != null
                && mistake.board() == 2
                && mistake.answer() == null;
    }

    /** A program may also misread its second board, run two answers together, or just be too slow for two. */
    private static boolean blamesTheFirst(ProbeResult failure, Evidence evidence) {
        TestResult test = failure.test();
        if (test.verdict() == Verdict.WA) {
            return test.mistake() != null
                    && test.mistake().board() == 2
                    && test.mistake().answer() != null;
        }
        if (failure.hitLimit()) {
            Limits limits = evidence.job().problem().limits();
            return limits.steps() == null
                    && test.verdict() != Verdict.OLE
                    && evidence.passes().stream()
                            .allMatch(
                                    alone -> alone.test().cpu().multipliedBy(10).compareTo(limits.time()) < 0
                                            && 4 * alone.test().memory().bytes()
                                                    < limits.memory().bytes());
        }
        return test.verdict() == Verdict.PC || (failure.crashed() && !misreadsInput(test));
    }

    private static boolean misreadsInput(TestResult test) {
        String thrown = Reasons.thrown(test)
                .map(own -> own.type() + " " + own.message())
                .orElse("");
        return MISREAD.matcher(thrown + " " + test.trace()).find() || Reasons.readPastItsInput(test);
    }
}
