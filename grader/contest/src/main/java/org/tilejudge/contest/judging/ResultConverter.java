package org.tilejudge.contest.judging;

import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.tilejudge.contest.model.ContestProblem;
import org.tilejudge.contest.model.Judgement;
import org.tilejudge.contest.model.RenderedText;
import org.tilejudge.contest.model.SubmissionReport;
import org.tilejudge.exercise.Points;
import org.tilejudge.exercise.SubmissionRules;
import org.tilejudge.judge.Job;
import org.tilejudge.judge.Result;
import org.tilejudge.judge.TestCase;
import org.tilejudge.judge.TestResult;
import org.tilejudge.judge.Verdict;
import org.tilejudge.message.Message;
import org.tilejudge.support.Texts;

/**
 * Turns a judge's result into what a contest keeps of it.
 *
 * @param examples how many of the job's tests, from the first, their author may see in full
 */
record ResultConverter(ContestProblem problem, Job job, int examples) {

    private static final int MOST_INPUT_CHARS = 2000;
    private static final int MOST_FINDINGS = 50;

    Judgement judgement(Result result) {
        return new Judgement(
                result.verdict(),
                score(result),
                job.purpose() == Job.Purpose.PASS_OR_FAIL ? null : steps(result.tests()),
                problem.basis());
    }

    /** The result's own message and hotspots are dropped where tests ran, since they come from hidden ones too. */
    SubmissionReport report(Result result) {
        boolean failed = result.verdict() == Verdict.JE;
        SubmissionReport report = new SubmissionReport(
                rendered(result.tests().isEmpty() && !failed ? result.explanation() : Message.NONE),
                rendered(failed ? result.explanation() : Message.NONE),
                result.entry(),
                result.structure().stream()
                        .limit(MOST_FINDINGS)
                        .map(finding -> rendered(finding.located()))
                        .toList(),
                List.of());
        for (TestResult test : result.tests()) {
            report = withTest(report, test);
        }
        return report;
    }

    /**
     * Tests come in the job's order. One that doesn't is left out, so that a hidden one is never shown as an example.
     */
    SubmissionReport withTest(SubmissionReport sofar, TestResult test) {
        int index = sofar.tests().size();
        List<TestCase> tests = job.problem().tests();
        if (index >= tests.size() || !tests.get(index).name().equals(test.name())) {
            return sofar;
        }
        return sofar.and(new SubmissionReport.Line(
                index >= examples,
                test.verdict(),
                new SubmissionReport.Detail(
                        test.name(),
                        Texts.clip(tests.get(index).input(), MOST_INPUT_CHARS),
                        rendered(test.explanation()),
                        test.stdout(),
                        test.stderr(),
                        test.trace(),
                        test.cpu().toMillis())));
    }

    private long score(Result result) {
        List<TestResult> tests = result.tests();
        boolean cutShort = job.purpose() == Job.Purpose.PASS_OR_FAIL && result.verdict() != Verdict.AC;
        if (tests.isEmpty() || cutShort || result.verdict() == Verdict.TV || result.verdict() == Verdict.JE) {
            return 0;
        }
        SubmissionRules rules = problem.rulesFor(job.submission());
        double earned = rules.examples()
                .score(problem.exercise(), tests.subList(0, examples), tests.subList(examples, tests.size()))
                .orElseThrow();
        double cost =
                rules.structure().cost(result.structure()).orElse(Points.ZERO).value() / 100;
        return Math.max(0, Math.round((earned - cost) * Judgement.FULL));
    }

    private @Nullable Long steps(List<TestResult> tests) {
        List<Optional<Long>> counts = tests.stream()
                .skip(examples)
                .filter(test -> test.verdict().passed())
                .map(test -> Optional.ofNullable(test.effort().steps()))
                .toList();
        return counts.isEmpty() || counts.contains(Optional.<Long>empty())
                ? null
                : counts.stream().mapToLong(Optional::orElseThrow).sum();
    }

    private static RenderedText rendered(Message message) {
        return RenderedText.of(FormWording.of(message));
    }
}
