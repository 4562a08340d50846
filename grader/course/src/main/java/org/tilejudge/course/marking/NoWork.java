package org.tilejudge.course.marking;

import static java.util.stream.Collectors.toSet;

import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.BooleanSupplier;
import java.util.regex.Pattern;
import org.tilejudge.course.OwnSources;
import org.tilejudge.judge.Question;
import org.tilejudge.judge.Result;
import org.tilejudge.judge.Submission;
import org.tilejudge.judge.TestResult;
import org.tilejudge.judge.Verdict;
import org.tilejudge.judge.reason.Reasons;
import org.tilejudge.message.Message;
import org.tilejudge.support.JavaSource;

/** Knows submissions that do no search, and so must earn nothing even where they happen to be right. */
public final class NoWork {

    static final Message UNTOUCHED = Message.of("course.no-work.untouched");

    private static final Message UNWRITTEN = Message.of("course.no-work.unwritten");

    private static final Pattern COMMENT = Pattern.compile("/\\*.*?\\*/|//[^\n]*", Pattern.DOTALL);
    private static final Pattern ONLY_A_STUB = Pattern.compile("[^{]*+\\{[^{]*+\\{\\s*+throw [^;]*+;[\\s}]*+");
    private static final int LONGEST_STUB = 4096;

    private NoWork() {}

    /** Tells whether every source is one method that is still a stub. */
    static boolean isUntouched(Submission submission) {
        Collection<String> own = OwnSources.of(submission).values();
        return !own.isEmpty()
                && own.stream()
                        .allMatch(text -> text.length() < LONGEST_STUB
                                && text.contains(Reasons.STUB)
                                && ONLY_A_STUB
                                        .matcher(COMMENT.matcher(text).replaceAll(""))
                                        .matches());
    }

    /** Tells whether every source is one that was given out, but for its comments and its layout. */
    static boolean isOnly(Map<String, String> given, Submission submission) {
        Set<String> known = given.values().stream().map(NoWork::bare).collect(toSet());
        Collection<String> own = OwnSources.of(submission).values();
        return !own.isEmpty() && own.stream().map(NoWork::bare).allMatch(known::contains);
    }

    private static String bare(String source) {
        return new JavaSource(source).bareCode();
    }

    /** Tells whether a part earned nothing because it is as it was given out, or all its tests ended in a stub. */
    public static boolean isUnwritten(Mark mark) {
        return mark.message().equals(UNTOUCHED) || mark.message().equals(UNWRITTEN);
    }

    /** Returns why a part's results show no work, if they don't. The first is that of the tests that count. */
    static Optional<Message> in(Question question, List<Result> results, BooleanSupplier solvesNearBoards) {
        List<TestResult> scored = results.get(0).tests();
        if (Reasons.unwritten(results.get(0)).isPresent()) {
            return Optional.of(UNWRITTEN);
        }
        if (scored.stream().anyMatch(test -> Reasons.says(test, Reasons.CONSTANT_ESTIMATE))) {
            return Optional.of(Reasons.CONSTANT_ESTIMATE);
        }
        List<TestResult> all =
                results.stream().flatMap(result -> result.tests().stream()).toList();
        boolean everWrong = scored.stream().anyMatch(test -> test.verdict() == Verdict.WA);
        if (!question.hasListedTests()
                || scored.size() < 2
                || !everWrong
                || !SameAnswer.isGivenTo(all, question)
                || solvesNearBoards.getAsBoolean()) {
            return Optional.empty();
        }
        return Optional.of(
                question instanceof Question.Puzzles
                        ? Message.of("course.no-work.same-answer")
                        : Message.of("course.no-work.same-output"));
    }
}
