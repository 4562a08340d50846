package org.tilejudge.contest.judging;

import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.tilejudge.contest.model.ContestProblem;
import org.tilejudge.contest.model.Judgement;
import org.tilejudge.contest.model.RenderedText;
import org.tilejudge.contest.model.SubmissionReport;
import org.tilejudge.exercise.Points;
import org.tilejudge.judge.Job;
import org.tilejudge.judge.Result;
import org.tilejudge.judge.TestResult;
import org.tilejudge.judge.Verdict;
import org.tilejudge.message.Message;
import org.tilejudge.support.Texts;

/**
 * A judge's result as a contest keeps it.
 *
 * @param fault what went wrong in the judge, for the server's log, or empty
 */
record ContestResult(Judgement judgement, SubmissionReport report, Message fault) {
    private static final int MOST_INPUT_CHARS = 2000;
    private static final int MOST_FINDINGS = 50;

    /** The result's own message and hotspots are dropped where tests ran, since they come from hidden ones too. */
    static ContestResult of(ContestProblem problem, Job job, Result result) {
        List<TestResult> tests = result.tests();
        boolean failed = result.verdict() == Verdict.JE;
        Message fault = failed ? result.explanation() : Message.NONE;
        return new ContestResult(
                new Judgement(result.verdict(), score(problem, job, result), steps(problem, tests), problem.basis()),
                new SubmissionReport(
                        RenderedText.of(tests.isEmpty() && !failed ? result.explanation() : Message.NONE),
                        RenderedText.of(fault),
                        result.entry(),
                        result.structure().stream()
                                .limit(MOST_FINDINGS)
                                .map(finding -> RenderedText.of(finding.located()))
                                .toList(),
                        IntStream.range(0, tests.size())
                                .mapToObj(index -> line(problem, index, tests.get(index)))
                                .toList()),
                fault);
    }

    /** For a submission that can't be run as it stands, such as one with several classes that could be. */
    static ContestResult unrunnable(ContestProblem problem, Message reason) {
        return new ContestResult(
                new Judgement(Verdict.CE, 0, null, problem.basis()),
                new SubmissionReport(RenderedText.of(reason), RenderedText.NONE, null, List.of(), List.of()),
                Message.NONE);
    }

    static ContestResult failed(ContestProblem problem, Message fault) {
        return new ContestResult(
                new Judgement(Verdict.JE, 0, null, problem.basis()),
                new SubmissionReport(RenderedText.NONE, RenderedText.of(fault), null, List.of(), List.of()),
                fault);
    }

    static SubmissionReport.Line line(ContestProblem problem, int index, TestResult test) {
        return new SubmissionReport.Line(
                index >= problem.examples(),
                test.verdict(),
                new SubmissionReport.Detail(
                        test.name(),
                        Texts.clip(problem.asJudged().tests().get(index).input(), MOST_INPUT_CHARS),
                        RenderedText.of(test.explanation()),
                        test.stdout(),
                        test.stderr(),
                        test.trace(),
                        test.cpu().toMillis()));
    }

    private static long score(ContestProblem problem, Job job, Result result) {
        if (result.tests().isEmpty() || result.verdict() == Verdict.TV || result.verdict() == Verdict.JE) {
            return 0;
        }
        List<TestResult> hidden =
                result.tests().subList(problem.examples(), result.tests().size());
        double cost = problem.rulesFor(job.submission())
                        .structure()
                        .cost(result.structure())
                        .orElse(Points.ZERO)
                        .value()
                / 100;
        return Math.max(0, Math.round((problem.exercise().score(hidden).orElseThrow() - cost) * Judgement.FULL));
    }

    private static @Nullable Long steps(ContestProblem problem, List<TestResult> tests) {
        List<Optional<Long>> counts = tests.stream()
                .skip(problem.examples())
                .filter(test -> test.verdict().passed())
                .map(test -> Optional.ofNullable(test.effort().steps()))
                .toList();
        return counts.isEmpty() || counts.contains(Optional.<Long>empty())
                ? null
                : counts.stream().mapToLong(Optional::orElseThrow).sum();
    }
}
