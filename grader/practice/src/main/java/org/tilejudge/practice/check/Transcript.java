package org.tilejudge.practice.check;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;

import java.util.Iterator;
import java.util.List;
import java.util.Optional;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.tilejudge.judge.Job;
import org.tilejudge.judge.Limits;
import org.tilejudge.judge.Problem;
import org.tilejudge.judge.Question;
import org.tilejudge.judge.Submission;
import org.tilejudge.judge.TestCase;
import org.tilejudge.judge.TestResult;
import org.tilejudge.judge.Verdict;
import org.tilejudge.judge.driver.SolutionDriver;
import org.tilejudge.judge.single.SingleRunner;
import org.tilejudge.message.Message;
import org.tilejudge.practice.drill.Cases;
import org.tilejudge.practice.drill.Drill;
import org.tilejudge.practice.drill.TestCall;
import org.tilejudge.support.BundledFiles;
import org.tilejudge.view.Figures;

/**
 * Makes the driver's job, and reads the line that it writes for each call.
 *
 * @param verdict the judge's on the whole run, which the explanation and the trace belong to
 */
record Transcript(
        List<TestCall> calls, String answers, String printed, Verdict verdict, Message explanation, String trace) {

    /** A result keeps 2,000 characters of stdout, which hold this many lines of the longest kind. */
    static final int MOST_CALLS = 10;

    private static final int MOST_CHARS = 195;
    private static final int MOST_CHARS_ALONE = 4000;
    private static final Pattern LINE = Pattern.compile("(?md)^(=|#|!\\d) (.*)$");

    /** How much of a candidate's output is kept. */
    enum Prints {
        FIRST,
        ALL
    }

    /** Takes a test of a job that keeps the first prints. */
    static Transcript of(List<TestCall> calls, TestResult run) {
        return new Transcript(calls, run.stdout(), run.stderr(), run.verdict(), run.explanation(), run.trace());
    }

    /** Takes the run of a job that keeps all prints. */
    static Transcript of(TestCall call, SingleRunner.Ran run) {
        return new Transcript(List.of(call), run.stderr(), run.stdout(), run.verdict(), run.explanation(), run.trace());
    }

    /** Returns a job with a test for each batch of calls. */
    static Job job(Drill drill, Submission submission, List<List<TestCall>> batches, Limits limits, Prints prints) {
        List<TestCase> tests = IntStream.range(0, batches.size())
                .mapToObj(index -> TestCase.of(
                        Integer.toString(index + 1),
                        batches.get(index).stream().map(TestCall::line).collect(joining())))
                .toList();
        Problem problem = Problem.of(drill.id(), drill.id(), new Question.Tokens(List.of()), limits, tests);
        return Job.of(submission, problem.withDriver(driver(drill, prints))).withEntry(SolutionDriver.CLASS);
    }

    private static String driver(Drill drill, Prints prints) {
        String cases = drill.signatures().stream()
                .map(signature -> "case \"" + signature.name() + "\" -> " + signature.invocation() + ";")
                .collect(joining());
        return new String(BundledFiles.read("org/tilejudge/practice/check/JudgeDriver.java.txt"), UTF_8)
                .replace("$MOST_CHARS", Integer.toString(prints == Prints.ALL ? MOST_CHARS_ALONE : MOST_CHARS))
                .replace("$KEEPS_ALL_PRINTS", Boolean.toString(prints == Prints.ALL))
                .replace("$MOST_GOAL_TESTS", Integer.toString(Cases.MOST_GOAL_TESTS))
                .replace("$CALLS", cases);
    }

    /** Returns what the first call returned, unless it didn't or has changed its arguments. */
    Optional<String> firstAnswer() {
        return LINE.matcher(answers)
                .results()
                .limit(1)
                .filter(line -> line.group(1).equals("="))
                .map(line -> line.group(2))
                .findFirst();
    }

    /** Returns the first call that was answered wrongly or not at all. */
    Optional<CheckFailure> firstFailure() {
        Iterator<MatchResult> lines = LINE.matcher(answers).results().iterator();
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
                        Verdict.WA, call, value, call.expectation().explain(value), "", printed));
    }

    private CheckFailure unanswered(TestCall call) {
        if (endedItself()) {
            return failure(Verdict.RE, call, Message.of("practice.check.exited"));
        }
        String ownTrace = trace.lines()
                .filter(line -> !line.contains(SolutionDriver.CLASS))
                .collect(joining("\n"));
        return new CheckFailure(verdict, call, null, List.of(explanation), ownTrace, printed);
    }

    /** The judge is given no answers to compare with, since several can be right. So its WA says only this. */
    private boolean endedItself() {
        return verdict == Verdict.WA || verdict == Verdict.AC;
    }

    private CheckFailure failure(Verdict earned, TestCall call, Message remark) {
        return new CheckFailure(earned, call, null, List.of(remark), "", printed);
    }
}
