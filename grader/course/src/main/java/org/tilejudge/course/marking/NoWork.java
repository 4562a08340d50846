package org.tilejudge.course.marking;

import java.util.Collection;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.tilejudge.course.OwnSources;
import org.tilejudge.judge.Result;
import org.tilejudge.judge.Submission;
import org.tilejudge.judge.TestResult;
import org.tilejudge.judge.Verdict;

/** Knows submissions that do no search, and so must earn nothing even where they happen to be right. */
public final class NoWork {
    /** How the exception of every stub that {@code init} writes ends. */
    public static final String STUB = " is not written yet";

    static final String UNTOUCHED = "the template is untouched";

    /** Why a part whose class is still a stub earns nothing. */
    public static final String UNWRITTEN = "this class is not written yet";

    private static final Pattern COMMENT = Pattern.compile("/\\*.*?\\*/|//[^\n]*", Pattern.DOTALL);
    private static final Pattern ONLY_A_STUB = Pattern.compile("[^{]*+\\{[^{]*+\\{\\s*+throw [^;]*+;[\\s}]*+");
    private static final int LONGEST_STUB = 4096;
    private static final Pattern COUNT = Pattern.compile("^0$|^\\d+\\s+(?=\\S)");

    private NoWork() {}

    /** Tells whether every source is one method that is still a stub. */
    static boolean isUntouched(Submission submission) {
        Collection<String> own = OwnSources.of(submission).values();
        return !own.isEmpty()
                && own.stream()
                        .allMatch(text -> text.length() < LONGEST_STUB
                                && isStub(text)
                                && ONLY_A_STUB
                                        .matcher(COMMENT.matcher(text).replaceAll(""))
                                        .matches());
    }

    static boolean isStub(String message) {
        return message.contains(STUB);
    }

    /** Returns why a result shows no work, if it doesn't. */
    static Optional<String> in(Result result) {
        if (result.tests().stream().allMatch(test -> test.verdict() == Verdict.RE && isStub(test.message()))) {
            return Optional.of(UNWRITTEN);
        }
        List<String> answers = result.tests().stream()
                .flatMap(NoWork::answers)
                .map(answer -> COUNT.matcher(answer.strip()).replaceFirst(""))
                .toList();
        boolean everWrong = result.tests().stream().anyMatch(test -> test.verdict() == Verdict.WA);
        boolean alwaysAnswers = result.tests().size() > 1
                && result.tests().stream()
                        .allMatch(test -> answers(test).findAny().isPresent());
        return everWrong && alwaysAnswers && Set.copyOf(answers).size() == 1
                ? Optional.of("it gives the same answer for every board")
                : Optional.empty();
    }

    /** Moves that miss the goal are never printed, and no moves may be printed as no line. */
    private static Stream<String> answers(TestResult test) {
        List<String> printed = test.stdout()
                .lines()
                .filter(line -> !line.isBlank() && !line.endsWith("..."))
                .toList();
        String wrong = test.mistake() == null ? null : test.mistake().answer();
        Stream<String> all = Stream.concat(printed.stream(), Stream.ofNullable(wrong));
        return printed.isEmpty() && test.stdout().endsWith("\n") && wrong == null ? Stream.of("") : all;
    }
}
