package org.tilejudge.judge.local;

import static java.util.Objects.requireNonNull;

import java.util.List;
import java.util.stream.Stream;
import org.tilejudge.judge.Finding;
import org.tilejudge.judge.Job;
import org.tilejudge.judge.Result;
import org.tilejudge.judge.RunDescription;
import org.tilejudge.judge.TestResult;
import org.tilejudge.judge.Verdict;
import org.tilejudge.judge.internal.program.Program;
import org.tilejudge.judge.internal.sandbox.IsolationStatus;
import org.tilejudge.message.Message;

/** Combines a job's tests and findings into its result. */
record ResultBuilder(Job job, IsolationStatus status) {

    Result of(Program program, List<TestResult> tests, List<Finding> findings, TestSuite suite) {
        Verdict verdict =
                Verdict.overall(tests.stream().map(TestResult::verdict).toList());
        boolean cutShort = job.purpose() == Job.Purpose.PASS_OR_FAIL && !verdict.passed();
        double score = cutShort ? 0 : TestResult.weightedMean(tests, TestResult::score);
        boolean allRated =
                !cutShort && tests.stream().allMatch(test -> test.effort().efficiency() != null);
        Double efficiency = allRated
                ? TestResult.weightedMean(
                        tests, test -> requireNonNull(test.effort().efficiency()))
                : null;
        Message explanation = verdict.passed() ? Message.NONE : cause(verdict, tests);
        if (verdict != Verdict.JE && job.structure() == Job.Structure.REQUIRED && !findings.isEmpty()) {
            verdict = Verdict.TV;
            score = 0;
            efficiency = allRated ? 0.0 : null;
            explanation = findings.get(0).explanation();
        }
        List<Message> remarks = remarks(Stream.concat(program.remarks().stream(), suite.remarks().stream())
                .toList());
        return new Result(
                verdict,
                score,
                status.isolation(),
                explanation.english(),
                program.entry().name(),
                findings,
                tests,
                remarks.stream().map(Message::english).toList(),
                Runtime.version().toString(),
                efficiency,
                suite.hotspots(),
                explanation,
                remarks,
                job.problem().run() instanceof RunDescription run ? run : null);
    }

    /** Returns the result of a job whose tests could not be run. */
    Result without(Verdict verdict, Message explanation) {
        return Result.withoutTests(verdict, explanation, status.isolation(), remarks(List.of()));
    }

    private static Message cause(Verdict verdict, List<TestResult> tests) {
        TestResult first = tests.stream()
                .filter(test -> test.verdict() == verdict)
                .findFirst()
                .orElseThrow();
        return Message.of("judge.test", first.name(), first.explanation());
    }

    private List<Message> remarks(List<Message> onTheProgram) {
        return Stream.of(status.notes(), job.problem().remarks(), onTheProgram)
                .flatMap(List::stream)
                .toList();
    }
}
