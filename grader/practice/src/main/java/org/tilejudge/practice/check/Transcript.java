package org.tilejudge.practice.check;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;

import java.util.Iterator;
import java.util.List;
import java.util.Optional;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import org.tilejudge.judge.TestResult;
import org.tilejudge.judge.Verdict;
import org.tilejudge.judge.driver.SolutionDriver;
import org.tilejudge.message.Message;
import org.tilejudge.practice.drill.Cases;
import org.tilejudge.practice.drill.Drill;
import org.tilejudge.practice.drill.TestCall;
import org.tilejudge.support.BundledFiles;
import org.tilejudge.view.Figures;

/** Makes the driver's source, and reads the line that it writes for each call. */
record Transcript(List<TestCall> calls, TestResult run) {

    /** A result keeps 2,000 characters of stdout, which hold this many lines of the longest kind. */
    static final int MOST_CALLS = 10;

    private static final int MOST_CHARS = 195;
    private static final Pattern LINE = Pattern.compile("(?md)^(=|#|!\\d) (.*)$");

    static String driver(Drill drill) {
        String cases = drill.signatures().stream()
                .map(signature -> "case \"" + signature.name() + "\" -> " + signature.invocation() + ";")
                .collect(joining());
        return new String(BundledFiles.read("org/tilejudge/practice/check/JudgeDriver.java.txt"), UTF_8)
                .replace("$MOST_CHARS", Integer.toString(MOST_CHARS))
                .replace("$MOST_GOAL_TESTS", Integer.toString(Cases.MOST_GOAL_TESTS))
                .replace("$CALLS", cases);
    }

    /** Returns the first call that was answered wrongly or not at all. */
    Optional<CheckFailure> firstFailure() {
        Iterator<MatchResult> lines = LINE.matcher(run.stdout()).results().iterator();
        for (TestCall call : calls) {
            Optional<CheckFailure> failure = lines.hasNext() ? read(call, lines.next()) : Optional.of(unanswered(call));
            if (failure.isPresent()) {
                return failure;
            }
        }
        // It may have been over a limit by too little to be stopped.
        return endedItself() ? Optional.empty() : Optional.of(unanswered(calls.get(calls.size() - 1)));
    }

    private Optional<CheckFailure> read(TestCall call, MatchResult line) {
        String kind = line.group(1);
        String value = line.group(2);
        if (kind.equals("#")) {
            return Optional.of(failure(
                    Verdict.TLE, call, Message.of("practice.check.goal-tests", Figures.whole(Cases.MOST_GOAL_TESTS))));
        }
        if (kind.startsWith("!")) {
            String parameter = call.signature().parameters().get(Integer.parseInt(kind.substring(1)));
            return Optional.of(failure(Verdict.WA, call, Message.of("practice.check.changed-array", parameter, value)));
        }
        return call.expectation().accepts(value)
                ? Optional.empty()
                : Optional.of(new CheckFailure(
                        Verdict.WA, call, value, call.expectation().explain(value), "", run.stderr()));
    }

    private CheckFailure unanswered(TestCall call) {
        if (endedItself()) {
            return failure(Verdict.RE, call, Message.of("practice.check.exited"));
        }
        String trace = run.trace()
                .lines()
                .filter(line -> !line.contains(SolutionDriver.CLASS))
                .collect(joining("\n"));
        return new CheckFailure(run.verdict(), call, null, List.of(run.explanation()), trace, run.stderr());
    }

    /** The judge is given no answers to compare with, since several can be right. So its WA says only this. */
    private boolean endedItself() {
        return run.verdict() == Verdict.WA || run.verdict() == Verdict.AC;
    }

    private CheckFailure failure(Verdict verdict, TestCall call, Message remark) {
        return new CheckFailure(verdict, call, null, List.of(remark), "", run.stderr());
    }
}
