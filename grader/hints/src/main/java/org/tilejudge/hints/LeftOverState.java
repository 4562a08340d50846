package org.tilejudge.hints;

import static java.util.Objects.requireNonNull;

import java.util.List;
import java.util.regex.Pattern;
import org.tilejudge.judge.Limits;
import org.tilejudge.judge.Mistake;
import org.tilejudge.judge.TestResult;
import org.tilejudge.judge.Verdict;

/** Boards that are right alone go wrong as the second of an input. */
final class LeftOverState implements BugDetector {
    private static final Pattern MISREAD =
            Pattern.compile("InputMismatch|NumberFormat|StringIndexOutOfBounds|Scanner|Tokenizer|end of its input");

    @Override
    public List<Hint> explain(Evidence inquiry) {
        List<ProbeResult> failures = inquiry.failures();
        if (failures.stream().anyMatch(failure -> failure.probe().before() == null)) {
            return List.of();
        }
        ProbeResult example = failures.get(0);
        String first = inquiry.name(requireNonNull(example.probe().before()).puzzle());
        if (failures.size() >= ENOUGH && failures.stream().allMatch(LeftOverState::lacksSecondAnswer)) {
            return List.of(Hint.of(
                    Cause.ONE_BOARD_ONLY,
                    "Given {0} and then {1}, it prints only {2}.",
                    first,
                    inquiry.name(example),
                    example.quoted()));
        }
        // A solver that draws lots may fail once by chance.
        boolean repeats = failures.size() > 1 || example.hitLimit();
        if (!repeats || !failures.stream().allMatch(failure -> blamesTheFirst(failure, inquiry))) {
            return List.of();
        }
        List<CollectionVariable> kept = CollectionVariable.all(inquiry.code()).stream()
                .filter(CollectionVariable::isNeverEmptied)
                .toList();
        return List.of(Hint.of(
                        Cause.LEFTOVER_STATE,
                        "It answers {0} rightly by itself, but not after {1} in the same input.",
                        inquiry.name(example),
                        first)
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
    private static boolean blamesTheFirst(ProbeResult failure, Evidence inquiry) {
        TestResult test = failure.test();
        if (test.verdict() == Verdict.WA) {
            return test.mistake() != null
                    && test.mistake().board() == 2
                    && test.mistake().answer() != null;
        }
        if (failure.hitLimit()) {
            Limits limits = inquiry.job().problem().limits();
            return limits.steps() == null
                    && test.verdict() != Verdict.OLE
                    && inquiry.passes().stream()
                            .allMatch(
                                    alone -> alone.test().cpu().multipliedBy(10).compareTo(limits.time()) < 0
                                            && 4 * alone.test().memory().bytes()
                                                    < limits.memory().bytes());
        }
        return test.verdict() == Verdict.PC
                || (failure.crashed()
                        && !MISREAD.matcher(test.message() + test.trace()).find());
    }
}
