package org.tilejudge.contest;

import java.time.Duration;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.Semaphore;
import java.util.function.Consumer;
import java.util.function.UnaryOperator;
import org.tilejudge.judge.Effort;
import org.tilejudge.judge.Finding;
import org.tilejudge.judge.Isolation;
import org.tilejudge.judge.Job;
import org.tilejudge.judge.Judge;
import org.tilejudge.judge.Result;
import org.tilejudge.judge.Size;
import org.tilejudge.judge.TestCase;
import org.tilejudge.judge.TestResult;
import org.tilejudge.judge.Verdict;
import org.tilejudge.message.InputException;
import org.tilejudge.message.Message;

/**
 * A judge that runs nothing: a source's first word is the verdict of its tests. Like a submission that wants to, it
 * puts each test's input into every text of its result.
 */
public final class ScriptedJudge implements Judge {
    private final List<String> seen = new CopyOnWriteArrayList<>();
    private volatile Semaphore permits = new Semaphore(Integer.MAX_VALUE);
    private volatile UnaryOperator<String> reading = UnaryOperator.identity();

    /** Returns the sources that it has been given, in order. */
    public List<String> seen() {
        return seen;
    }

    /** Has every job stop after its first test, until it gets one of these permits. */
    public Semaphore hold() {
        permits = new Semaphore(0);
        return permits;
    }

    /** Judges every source from now on as if it were this one. */
    public void always(String source) {
        reading = any -> source;
    }

    @Override
    public Result judge(Job job, Consumer<TestResult> onTest) {
        String own = job.submission().sources().values().stream().findFirst().orElse("AC 5");
        String[] words = reading.apply(own).strip().split("\\s+");
        seen.add(own);
        switch (words[0]) {
            case "CE":
                return result(Verdict.CE, own, List.of(), List.of());
            case "AMBIGUOUS":
                throw new InputException(Message.verbatim("several classes could be run"));
            case "FULL":
                throw new InputException(Message.of("support.file.disk-full", "tmp"));
            case "REFUSED":
                return Result.withoutTests(
                        Verdict.CE,
                        Message.of("contest.upload.class-name", own.substring("REFUSED ".length())),
                        Isolation.JVM,
                        List.of());
            case "BROKEN":
                throw new IllegalStateException("out of order");
            default:
                break;
        }
        Verdict verdict = Verdict.valueOf(words[0]);
        long steps = words.length > 1 && words[1].matches("\\d+") ? Long.parseLong(words[1]) : 10;
        List<TestResult> tests = job.problem().tests().stream()
                .map(test -> test(test, verdict, steps))
                .toList();
        onTest.accept(tests.get(0));
        try {
            permits.acquire();
        } catch (InterruptedException e) {
            return result(Verdict.RE, "killed", List.of(), List.of());
        }
        tests.stream().skip(1).forEach(onTest);
        List<Finding> findings =
                own.contains("untidy") ? List.of(new Finding("rule", "untidy", "Main.java", 1)) : List.of();
        return result(verdict, tests.get(tests.size() - 1).message(), findings, tests);
    }

    @Override
    public void close() {}

    private static TestResult test(TestCase test, Verdict verdict, long steps) {
        String input = test.input();
        double score = verdict == Verdict.AC ? 1 : verdict == Verdict.PC ? 0.5 : 0;
        return new TestResult(
                test.name(),
                verdict,
                score,
                Duration.ZERO,
                new Size(0),
                input,
                null,
                null,
                input,
                input,
                input,
                new Effort(steps, null, null));
    }

    private static Result result(Verdict verdict, String message, List<Finding> findings, List<TestResult> tests) {
        return new Result(
                verdict, 0, Isolation.JVM, message, "Main", findings, tests, List.of(message), "17", null, List.of());
    }
}
