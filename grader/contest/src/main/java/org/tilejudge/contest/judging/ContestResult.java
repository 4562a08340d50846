package org.tilejudge.contest.judging;

import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.tilejudge.contest.model.ContestProblem;
import org.tilejudge.contest.model.Judgement;
import org.tilejudge.contest.model.SubmissionReport;
import org.tilejudge.exercise.Points;
import org.tilejudge.judge.Finding;
import org.tilejudge.judge.Job;
import org.tilejudge.judge.Result;
import org.tilejudge.judge.TestResult;
import org.tilejudge.judge.Verdict;
import org.tilejudge.support.Texts;

/** A judge's result as a contest keeps it. */
record ContestResult(Judgement judgement, SubmissionReport report) {
    private static final int MOST_INPUT_CHARS = 2000;
    private static final int MOST_FINDINGS = 50;

    /** The result's own message and hotspots are dropped where tests ran, since they come from hidden ones too. */
    static ContestResult of(ContestProblem challenge, Job job, Result result) {
        List<TestResult> tests = result.tests();
        boolean fault = result.verdict() == Verdict.JE;
        return new ContestResult(
                new Judgement(
                        result.verdict(), score(challenge, job, result), steps(challenge, tests), challenge.basis()),
                new SubmissionReport(
                        tests.isEmpty() && !fault ? result.message() : "",
                        fault ? result.message() : "",
                        result.entry(),
                        result.structure().stream()
                                .limit(MOST_FINDINGS)
                                .map(Finding::toString)
                                .toList(),
                        IntStream.range(0, tests.size())
                                .mapToObj(index -> line(challenge, index, tests.get(index)))
                                .toList()));
    }

    /** For a submission that can't be run as it stands, such as one with several classes that could be. */
    static ContestResult unfit(ContestProblem challenge, String message) {
        return new ContestResult(
                new Judgement(Verdict.CE, 0, null, challenge.basis()),
                new SubmissionReport(message, "", null, List.of(), List.of()));
    }

    static ContestResult failed(ContestProblem challenge, String fault) {
        return new ContestResult(
                new Judgement(Verdict.JE, 0, null, challenge.basis()),
                new SubmissionReport("", fault, null, List.of(), List.of()));
    }

    static SubmissionReport.Line line(ContestProblem challenge, int index, TestResult test) {
        return new SubmissionReport.Line(
                index >= challenge.examples(),
                test.verdict(),
                new SubmissionReport.Detail(
                        test.name(),
                        Texts.clip(challenge.problem().tests().get(index).input(), MOST_INPUT_CHARS),
                        test.message(),
                        test.stdout(),
                        test.stderr(),
                        test.trace(),
                        test.cpu().toMillis()));
    }

    private static long score(ContestProblem challenge, Job job, Result result) {
        if (result.tests().isEmpty() || result.verdict() == Verdict.TV || result.verdict() == Verdict.JE) {
            return 0;
        }
        List<TestResult> hidden =
                result.tests().subList(challenge.examples(), result.tests().size());
        double cost = challenge
                        .rulesFor(job.submission())
                        .structure()
                        .cost(result.structure())
                        .orElse(Points.ZERO)
                        .value()
                / 100;
        return Math.max(0, Math.round((challenge.exercise().score(hidden).orElseThrow() - cost) * Judgement.FULL));
    }

    private static @Nullable Long steps(ContestProblem challenge, List<TestResult> tests) {
        List<Optional<Long>> counts = tests.stream()
                .skip(challenge.examples())
                .filter(test -> test.verdict().passed())
                .map(test -> Optional.ofNullable(test.effort().steps()))
                .toList();
        return counts.isEmpty() || counts.contains(Optional.<Long>empty())
                ? null
                : counts.stream().mapToLong(Optional::orElseThrow).sum();
    }
}
